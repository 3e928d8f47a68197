isosweep_library(rooms PUBLIC game proto sync store PRIVATE solver formats OpenSSL::Crypto spdlog::spdlog)
