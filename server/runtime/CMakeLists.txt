isosweep_library(runtime PUBLIC proto store PRIVATE spdlog::spdlog)
