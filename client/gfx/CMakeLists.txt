isosweep_library(gfx)
