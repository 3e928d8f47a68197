isosweep_program(isosweep-frame-bench screens view platform)
