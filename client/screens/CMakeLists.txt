isosweep_library(screens PUBLIC ui audio settings client_net PRIVATE assets platform fmt::fmt)
