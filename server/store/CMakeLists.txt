isosweep_library(store PUBLIC game Threads::Threads PRIVATE SQLite::SQLite3 spdlog::spdlog)
