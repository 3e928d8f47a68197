isosweep_library(teaching PUBLIC generator game PRIVATE nlohmann_json::nlohmann_json)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS lessons.json)
file(READ lessons.json lessons)
configure_file(lessons_json.cpp.in lessons_json.cpp @ONLY)
target_sources(teaching PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/lessons_json.cpp")
