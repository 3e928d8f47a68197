isosweep_test(screens_test screens assets)
