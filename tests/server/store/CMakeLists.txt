isosweep_test(store_test store postgres)
