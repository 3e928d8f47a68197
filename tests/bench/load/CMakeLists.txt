isosweep_program(isosweep-load text bench_players fmt::fmt)
