isosweep_library(client_net PUBLIC proto PRIVATE text Boost::headers OpenSSL::SSL Threads::Threads)
