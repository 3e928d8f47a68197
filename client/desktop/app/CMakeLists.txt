isosweep_program(isosweep client_app desktop_files desktop_fonts desktop_hosting desktop_net desktop_sfml
                 desktop_sound desktop_system formats CLI11::CLI11)
