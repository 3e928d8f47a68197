isosweep_library(history PUBLIC board proto storage PRIVATE formats text fmt::fmt)
