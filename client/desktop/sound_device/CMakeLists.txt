isosweep_library(desktop_sound_device PUBLIC desktop_sound PRIVATE ${ISOSWEEP_SOUND_LIBRARY})
