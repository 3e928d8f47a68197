isosweep_library(generator PUBLIC solver PRIVATE text OpenSSL::Crypto)
