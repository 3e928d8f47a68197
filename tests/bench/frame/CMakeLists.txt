isosweep_program(isosweep-frame-bench client_app desktop_fonts desktop_sfml text)
