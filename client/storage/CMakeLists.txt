isosweep_library(storage)
