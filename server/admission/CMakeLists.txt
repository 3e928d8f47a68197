isosweep_library(admission PUBLIC runtime PRIVATE OpenSSL::Crypto spdlog::spdlog)
