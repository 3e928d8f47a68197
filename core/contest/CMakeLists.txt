isosweep_library(contest PUBLIC replication solver)
