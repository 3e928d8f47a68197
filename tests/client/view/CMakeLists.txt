isosweep_test(view_test view assets ui)
