isosweep_library(runtime PUBLIC core_runtime store PRIVATE text spdlog::spdlog)
