isosweep_library(admission PUBLIC runtime replication PRIVATE text Boost::headers OpenSSL::Crypto spdlog::spdlog)
