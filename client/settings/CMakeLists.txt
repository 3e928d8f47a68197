isosweep_library(settings PUBLIC storage PRIVATE text PkgConfig::utf8proc)
