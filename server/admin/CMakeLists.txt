isosweep_library(admin PUBLIC rooms PRIVATE server_platform text spdlog::spdlog)
