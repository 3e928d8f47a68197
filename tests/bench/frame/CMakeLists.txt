isosweep_program(isosweep-frame-bench screens view platform desktop_system)
