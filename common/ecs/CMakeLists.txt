isosweep_library(ecs)
