isosweep_library(screens PUBLIC ui audio settings session storage view game PRIVATE text assets formats fmt::fmt)
