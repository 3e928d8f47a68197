isosweep_test(client_net_test client_net OpenSSL::SSL ${CMAKE_DL_LIBS})
