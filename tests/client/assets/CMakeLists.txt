isosweep_test(assets_test assets settings ui platform)
