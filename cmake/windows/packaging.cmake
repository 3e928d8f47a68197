# Each program's icon, manifest and version, and the flat folder that `cmake --install` makes for the zip and installer.
enable_language(RC)
set(manifest "${CMAKE_CURRENT_LIST_DIR}/isosweep.manifest")
set(drawing "${CMAKE_CURRENT_LIST_DIR}/../packaging/isosweep.svg")
set(icon "${PROJECT_BINARY_DIR}/isosweep.ico")

set(sides 16 24 32 48 64 256)
set(draw_each_side "")
foreach(side IN LISTS sides)
  list(APPEND draw_each_side COMMAND rsvg-convert --width ${side} --output icon-${side}.png "${drawing}")
endforeach()
list(TRANSFORM sides REPLACE ".+" "icon-\\0.png" OUTPUT_VARIABLE pictures)
# Windows expects the largest as PNG, and the others as bitmaps.
list(POP_BACK pictures largest)
add_custom_command(OUTPUT "${icon}" ${draw_each_side}
                   COMMAND icotool --create --output "${icon}" ${pictures} --raw ${largest}
                   DEPENDS "${drawing}" VERBATIM)
add_custom_target(icon DEPENDS "${icon}")

# The description is the name that Task Manager and the firewall show.
function(isosweep_windows_program program description)
  set(script "${PROJECT_BINARY_DIR}/${program}.rc")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in" "${script}" @ONLY)
  add_library(${program}-resources OBJECT "${script}")
  set_source_files_properties("${script}" PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
  # The resource compiler takes no warning flags.
  set_target_properties(${program}-resources PROPERTIES COMPILE_OPTIONS "")
  target_link_libraries(${program} PRIVATE ${program}-resources)
  # As much stack as on Linux.
  target_link_options(${program} PRIVATE LINKER:--stack,8388608)
  install(TARGETS ${program} DESTINATION .)
endfunction()

isosweep_windows_program(isosweep-server "Isosweep server")
target_compile_definitions(isosweep-server PRIVATE [[SPDLOG_EOL="\n"]])
if(ISOSWEEP_CLIENT)
  isosweep_windows_program(isosweep "Isosweep")
  isosweep_windows_program(isosweep-cli "Isosweep command-line tool")
  set_target_properties(isosweep PROPERTIES WIN32_EXECUTABLE ON)
  foreach(weight Regular Medium SemiBold Bold ExtraBold)
    install(FILES /usr/share/fonts/opentype/inter/Inter-${weight}.otf DESTINATION fonts)
  endforeach()
  file(GLOB libraries "${ISOSWEEP_WINDOWS_PREFIX}/bin/*.dll")
  install(FILES ${libraries} DESTINATION .)
  install(FILES /usr/share/doc/fonts-inter/copyright DESTINATION licences/third-party RENAME inter.txt)
endif()

if(ISOSWEEP_SITE)
  install(DIRECTORY "${ISOSWEEP_SITE}/" DESTINATION web)
endif()
install(FILES "${CMAKE_CURRENT_LIST_DIR}/../packaging/copyright" DESTINATION licences RENAME copyright.txt)
install(DIRECTORY "${ISOSWEEP_WINDOWS_PREFIX}/licences/" DESTINATION licences/third-party)
install(FILES README.md CHANGELOG.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
