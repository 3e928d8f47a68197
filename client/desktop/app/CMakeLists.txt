isosweep_program(isosweep client_app desktop_console desktop_files desktop_fonts desktop_hosting desktop_net
                 desktop_sfml desktop_sound_device desktop_system formats text CLI11::CLI11)
target_compile_definitions(isosweep PRIVATE ISOSWEEP_SYSTEM="${CMAKE_SYSTEM_NAME}")
