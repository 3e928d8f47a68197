isosweep_library(formats PUBLIC board game text)
