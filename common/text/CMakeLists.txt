isosweep_library(text)
