find_package(Freetype REQUIRED)
isosweep_library(ui PRIVATE PkgConfig::utf8proc Freetype::Freetype sfml-graphics)
