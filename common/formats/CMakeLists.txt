isosweep_library(formats PUBLIC board game PRIVATE OpenSSL::Crypto)
