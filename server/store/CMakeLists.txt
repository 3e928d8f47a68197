isosweep_library(store PUBLIC journal server_platform Threads::Threads PRIVATE text SQLite::SQLite3 spdlog::spdlog)
