isosweep_library(server_journal PUBLIC match runtime PRIVATE formats OpenSSL::Crypto spdlog::spdlog)
