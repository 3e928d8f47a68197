isosweep_library(bots PUBLIC session PRIVATE solver)
