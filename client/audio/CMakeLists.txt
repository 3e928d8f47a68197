isosweep_library(audio PRIVATE sfml-audio Threads::Threads)
