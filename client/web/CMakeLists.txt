# The browser client: the same core as the desktop's, compiled by Emscripten. scripts/build-web runs this.
cmake_minimum_required(VERSION 3.22)
get_filename_component(top "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
file(STRINGS "${top}/CMakeLists.txt" version REGEX "^project\\(")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(IsosweepWeb VERSION ${version} LANGUAGES C CXX)
set(PROJECT_SOURCE_DIR "${top}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${top}/CMakeLists.txt")

option(ISOSWEEP_STRICT "Treat warnings as errors" OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_CXX_FLAGS_DEBUG "-O0")
set(CMAKE_EXE_LINKER_FLAGS_DEBUG "--profiling-funcs")
include("${top}/cmake/toolchain.cmake")
add_compile_options(-fexceptions)
include("${top}/cmake/web/dependencies.cmake")
include("${top}/cmake/targets.cmake")

# Of the core, only what the program links is built.
file(GLOB lists RELATIVE "${top}" CONFIGURE_DEPENDS "${top}/common/*/CMakeLists.txt" "${top}/proto/CMakeLists.txt"
     "${top}/core/*/CMakeLists.txt" "${top}/client/*/CMakeLists.txt")
list(FILTER lists EXCLUDE REGEX "^client/(cli|desktop|web)/")
foreach(list IN LISTS lists)
  get_filename_component(folder "${list}" DIRECTORY)
  add_subdirectory("${top}/${folder}" "${folder}" EXCLUDE_FROM_ALL)
endforeach()

isosweep_program(isosweep client_app local)
# The page's Content-Security-Policy forbids eval, hence no dynamic execution.
target_link_options(isosweep PRIVATE -fexceptions --bind --no-entry -sMODULARIZE=1 -sEXPORT_NAME=createIsosweep -sENVIRONMENT=web,worker
                    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH=1 -sFILESYSTEM=0 -sTOTAL_STACK=2097152
                    -sERROR_ON_UNDEFINED_SYMBOLS=1)
# Linked with -Os, the JavaScript behind each call that may throw looks its function up afresh, which takes a third of
# the time.
string(REPLACE "<FLAGS>" "" CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
target_link_options(isosweep PRIVATE $<$<CONFIG:Release>:-O2>)

file(GLOB page CONFIGURE_DEPENDS page/*.js page/*.html page/*.css page/*.webmanifest page/offline/*.js
     ../assets/languages/*.po)
set(assemble "${top}/cmake/web/assemble-site")
add_custom_command(
  OUTPUT site/index.html
  COMMAND "${assemble}" "$<TARGET_FILE:isosweep>" "${PROJECT_BINARY_DIR}/site" "${utf8proc_folder}"
          "${PROJECT_BINARY_DIR}/languages"
  DEPENDS isosweep ${page} "${assemble}"
  VERBATIM)
add_custom_target(page ALL DEPENDS site/index.html)
