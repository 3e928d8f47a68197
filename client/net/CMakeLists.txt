isosweep_library(client_net PUBLIC proto PRIVATE Boost::headers OpenSSL::SSL Threads::Threads)
