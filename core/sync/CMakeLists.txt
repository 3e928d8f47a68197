isosweep_library(sync PUBLIC game proto)
