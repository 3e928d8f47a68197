# The headers here say what a system has to provide, and each subfolder provides it for one.
find_package(X11 REQUIRED)
isosweep_library(desktop_system PUBLIC ui PRIVATE X11::X11)
