isosweep_library(admin PUBLIC rooms PRIVATE generator server_platform text spdlog::spdlog)
