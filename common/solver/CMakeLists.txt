isosweep_library(solver PUBLIC board PRIVATE text)
