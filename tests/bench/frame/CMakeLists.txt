isosweep_program(isosweep-frame-bench assets desktop_fonts desktop_sfml screens text)
