isosweep_library(replication PUBLIC admission sync PRIVATE formats spdlog::spdlog)
