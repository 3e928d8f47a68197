isosweep_library(store PUBLIC game server_platform Threads::Threads PRIVATE SQLite::SQLite3 spdlog::spdlog)
