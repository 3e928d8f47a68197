isosweep_library(server_net PUBLIC rooms PRIVATE server_platform text Boost::headers spdlog::spdlog)
