isosweep_test(assets_test assets formats settings ui desktop_fonts)
