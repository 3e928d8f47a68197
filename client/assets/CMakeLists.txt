# The style sheets and strings are compiled in, so an installed program has nothing to look for. A page fetches the one
# translation that it needs.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
file(GLOB embedded CONFIGURE_DEPENDS *.css *.strings)
file(GLOB catalogues CONFIGURE_DEPENDS languages/*.po)
set(compiled "${PROJECT_BINARY_DIR}/languages")
set(patterns "${compiled}/languages.list")
if(NOT EMSCRIPTEN)
  list(APPEND patterns "${compiled}/*.strings")
endif()
set(table "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
add_custom_command(
  OUTPUT "${table}"
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/languages/catalogues.py" compile "${compiled}"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${embedded}" "-DPATTERNS=${patterns}" "-DOUTPUT=${table}" -P
          "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS ${embedded} ${catalogues} embed.cmake languages/catalogues.py
          "${PROJECT_SOURCE_DIR}/common/formats/file_errors.en.strings"
  VERBATIM)
isosweep_library(assets)
target_sources(assets PRIVATE "${table}")
