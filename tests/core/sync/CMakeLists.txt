isosweep_test(sync_test sync)
