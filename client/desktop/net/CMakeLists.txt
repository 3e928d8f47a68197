isosweep_library(desktop_net PUBLIC session Threads::Threads
                 PRIVATE Boost::headers OpenSSL::SSL $<$<PLATFORM_ID:Windows>:crypt32>)
