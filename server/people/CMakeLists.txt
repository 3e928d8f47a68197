isosweep_library(people PUBLIC rooms PRIVATE formats spdlog::spdlog)
