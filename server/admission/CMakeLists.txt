isosweep_library(admission PUBLIC runtime PRIVATE text Boost::headers OpenSSL::Crypto spdlog::spdlog)
