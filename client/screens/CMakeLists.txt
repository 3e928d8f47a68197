isosweep_library(screens PUBLIC ui audio settings client_net view game PRIVATE text assets formats platform fmt::fmt)
