isosweep_library(rooms PUBLIC game proto store PRIVATE solver formats OpenSSL::Crypto spdlog::spdlog)
