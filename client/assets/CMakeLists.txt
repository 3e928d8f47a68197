# The style sheets and string files are compiled in, so an installed program has nothing to look for.
file(GLOB embedded CONFIGURE_DEPENDS *.css *.strings)
set(table "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
add_custom_command(
  OUTPUT "${table}"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${embedded}" "-DOUTPUT=${table}" -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS ${embedded} embed.cmake
  VERBATIM)
isosweep_library(assets)
target_sources(assets PRIVATE "${table}")
