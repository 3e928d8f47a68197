# The headers are the same everywhere. Each system implements them in a subfolder.
file(GLOB sources CONFIGURE_DEPENDS *.cpp posix/*.cpp)
add_library(server_platform STATIC ${sources})
isosweep_expose_headers(server_platform PUBLIC)
