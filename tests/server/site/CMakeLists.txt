isosweep_test(site_test site)
