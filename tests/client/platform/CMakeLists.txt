isosweep_test(platform_test platform)
