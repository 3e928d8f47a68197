isosweep_library(runtime PUBLIC core_runtime store PRIVATE spdlog::spdlog)
