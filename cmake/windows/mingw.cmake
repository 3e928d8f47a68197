# Toolchain file: 64-bit Windows 10 and later, with MinGW and the libraries from scripts/windows-dependencies.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

if(NOT "$ENV{ISOSWEEP_WINDOWS_DEPENDENCIES}" STREQUAL "")
  get_filename_component(dependencies "$ENV{ISOSWEEP_WINDOWS_DEPENDENCIES}" ABSOLUTE)
else()
  get_filename_component(dependencies "${CMAKE_CURRENT_LIST_DIR}/../../build-windows-dependencies" ABSOLUTE)
endif()
# Cached, because a build may configure itself again without the variable.
set(ISOSWEEP_WINDOWS_PREFIX "${dependencies}/prefix" CACHE PATH "Where the libraries for Windows are installed")

set(CMAKE_FIND_ROOT_PATH "${ISOSWEEP_WINDOWS_PREFIX}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${ISOSWEEP_WINDOWS_PREFIX}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")

# All but FriBidi are linked in.
set(OPENSSL_USE_STATIC_LIBS TRUE)
set(SFML_STATIC_LIBRARIES TRUE)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_C_FLAGS_INIT "-D_WIN32_WINNT=0x0A00 -DUTF8PROC_STATIC -DU_STATIC_IMPLEMENTATION")
# A unity file has more sections than a plain object file can hold.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -Wa,-mbig-obj")
