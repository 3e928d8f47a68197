find_package(OpenGL REQUIRED COMPONENTS OpenGL GLX)
isosweep_library(platform PUBLIC sfml-system
                 PRIVATE Fontconfig::Fontconfig OpenGL::OpenGL OpenGL::GLX ${CMAKE_DL_LIBS})
