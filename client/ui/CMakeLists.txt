isosweep_library(ui PUBLIC gfx PRIVATE text PkgConfig::utf8proc)
