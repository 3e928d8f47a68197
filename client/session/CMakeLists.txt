isosweep_library(session PUBLIC client_world sync PRIVATE text fmt::fmt)
