isosweep_library(server_net PUBLIC rooms PRIVATE text Boost::headers spdlog::spdlog)
