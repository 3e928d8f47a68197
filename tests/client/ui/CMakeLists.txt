isosweep_test(ui_test ui)
