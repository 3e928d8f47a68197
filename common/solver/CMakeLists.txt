isosweep_library(solver PUBLIC board PRIVATE OpenSSL::Crypto)
