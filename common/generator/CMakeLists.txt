isosweep_library(generator PUBLIC solver PRIVATE text)
