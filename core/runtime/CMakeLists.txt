isosweep_library(core_runtime PUBLIC game proto fmt::fmt)
