isosweep_test(game_test OPTIMISED game generator)
