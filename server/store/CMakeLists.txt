isosweep_library(store PUBLIC game server_platform Threads::Threads PRIVATE text SQLite::SQLite3 spdlog::spdlog)
