isosweep_program(isosweep-load bench_players fmt::fmt)
