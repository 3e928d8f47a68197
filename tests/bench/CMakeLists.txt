isosweep_folders(*)
