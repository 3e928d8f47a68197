isosweep_test(settings_test settings)
