isosweep_library(desktop_sfml PUBLIC client_app desktop_sound PRIVATE desktop_system ${ISOSWEEP_SFML_LIBRARIES})
