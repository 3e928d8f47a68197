isosweep_library(desktop_sfml PUBLIC client_app PRIVATE desktop_system ${ISOSWEEP_SFML_LIBRARY})
