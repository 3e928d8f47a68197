isosweep_library(server_net PUBLIC rooms PRIVATE Boost::headers spdlog::spdlog)
