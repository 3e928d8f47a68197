isosweep_library(match PUBLIC modes generator PRIVATE text)
