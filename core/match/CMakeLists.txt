isosweep_library(match PUBLIC modes generator)
