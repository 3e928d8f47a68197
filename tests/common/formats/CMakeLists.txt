isosweep_test(formats_test formats)
