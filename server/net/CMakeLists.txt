isosweep_library(server_net PUBLIC admin PRIVATE server_platform text Boost::headers spdlog::spdlog)
