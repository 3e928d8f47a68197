isosweep_library(server_net PUBLIC admin people site PRIVATE server_platform text Boost::headers spdlog::spdlog)
