isosweep_library(settings PRIVATE platform PkgConfig::utf8proc)
