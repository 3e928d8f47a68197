isosweep_test(assets_test assets settings ui desktop_fonts)
