isosweep_library(match PUBLIC replication PRIVATE solver spdlog::spdlog)
