isosweep_library(server_net PUBLIC admin directory PRIVATE server_platform text Boost::headers spdlog::spdlog)
