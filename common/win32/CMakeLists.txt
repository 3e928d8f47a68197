isosweep_library(win32)
