isosweep_library(settings PUBLIC storage PRIVATE text ui fmt::fmt PkgConfig::utf8proc)
