find_package(X11 REQUIRED)
isosweep_library(platform PUBLIC sfml-system PRIVATE Fontconfig::Fontconfig X11::X11 ${CMAKE_DL_LIBS})
