isosweep_test(fit_test client_app desktop_fonts formats)
