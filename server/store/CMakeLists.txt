isosweep_library(store PUBLIC journal server_platform Threads::Threads
                 PRIVATE generator text Boost::headers SQLite::SQLite3 spdlog::spdlog)
