isosweep_library(settings PRIVATE text platform PkgConfig::utf8proc)
