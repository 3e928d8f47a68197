isosweep_library(modes PUBLIC contest PRIVATE generator)
