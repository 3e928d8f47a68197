isosweep_library(history PUBLIC board storage PRIVATE text fmt::fmt)
