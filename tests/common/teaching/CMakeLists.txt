isosweep_test(teaching_test OPTIMISED teaching)
