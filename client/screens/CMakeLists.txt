isosweep_library(screens PUBLIC ui audio settings client_net view game PRIVATE assets formats platform fmt::fmt)
