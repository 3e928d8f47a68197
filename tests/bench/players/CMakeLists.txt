isosweep_library(bench_players PUBLIC proto PRIVATE solver)
