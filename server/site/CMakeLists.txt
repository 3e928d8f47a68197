isosweep_library(site PUBLIC runtime PRIVATE text fmt::fmt)
