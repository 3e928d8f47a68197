isosweep_library(journal PUBLIC core_runtime PRIVATE text)
