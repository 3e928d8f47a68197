# The headers here say what a system has to provide, and each subfolder provides it for one.
set(system linux)
find_package(Fontconfig REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL GLX)
find_package(X11 REQUIRED)
set(system_libraries Fontconfig::Fontconfig OpenGL::OpenGL OpenGL::GLX X11::X11 ${CMAKE_DL_LIBS})

file(GLOB sources CONFIGURE_DEPENDS ${system}/*.cpp)
add_library(desktop_system STATIC ${sources})
isosweep_expose_headers(desktop_system PUBLIC)
target_link_libraries(desktop_system PUBLIC ui PRIVATE ${system_libraries})
