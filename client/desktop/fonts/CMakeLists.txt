find_package(Freetype REQUIRED)
pkg_check_modules(shaping REQUIRED IMPORTED_TARGET harfbuzz fribidi)
isosweep_library(desktop_fonts PUBLIC ui PRIVATE desktop_system PkgConfig::shaping Freetype::Freetype)
