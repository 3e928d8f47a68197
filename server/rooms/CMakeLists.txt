isosweep_library(rooms PUBLIC match PRIVATE spdlog::spdlog)
