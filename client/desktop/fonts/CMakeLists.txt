find_package(Freetype REQUIRED)
isosweep_library(desktop_fonts PUBLIC ui PRIVATE desktop_system Freetype::Freetype)
