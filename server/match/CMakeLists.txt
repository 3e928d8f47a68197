isosweep_library(match PUBLIC replication PRIVATE generator spdlog::spdlog)
