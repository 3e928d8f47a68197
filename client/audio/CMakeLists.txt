isosweep_library(audio)
