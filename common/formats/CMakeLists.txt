isosweep_library(formats PUBLIC board game text PRIVATE Boost::headers)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS file_errors.en.strings)
file(READ file_errors.en.strings english)
configure_file(english_strings.cpp.in english_strings.cpp @ONLY)
target_sources(formats PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/english_strings.cpp")
