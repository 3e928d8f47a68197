isosweep_test(solver_test OPTIMISED generator)
