isosweep_library(desktop_sound PUBLIC audio PRIVATE Threads::Threads)
