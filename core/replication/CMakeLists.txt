isosweep_library(replication PUBLIC journal sync)
