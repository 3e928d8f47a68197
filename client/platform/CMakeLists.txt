find_package(OpenGL REQUIRED COMPONENTS OpenGL GLX)
find_package(X11 REQUIRED)
isosweep_library(platform PUBLIC sfml-system
                 PRIVATE Fontconfig::Fontconfig OpenGL::OpenGL OpenGL::GLX X11::X11 ${CMAKE_DL_LIBS})
