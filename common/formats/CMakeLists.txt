isosweep_library(formats PUBLIC board game PRIVATE text OpenSSL::Crypto)
