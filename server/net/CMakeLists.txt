isosweep_library(server_net PUBLIC admin directory site PRIVATE server_platform text Boost::headers spdlog::spdlog)
