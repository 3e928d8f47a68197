isosweep_library(rooms PUBLIC admission server_journal PRIVATE postgres spdlog::spdlog)
