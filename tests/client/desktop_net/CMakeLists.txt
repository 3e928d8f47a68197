isosweep_test(desktop_net_test desktop_net OpenSSL::SSL ${CMAKE_DL_LIBS})
