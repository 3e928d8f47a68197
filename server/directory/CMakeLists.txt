isosweep_library(directory PUBLIC proto Threads::Threads
                 PRIVATE admission server_platform text nlohmann_json::nlohmann_json spdlog::spdlog)
# The Windows server is for one household, and refuses --directory.
if(NOT WIN32)
  pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)
  target_link_libraries(directory PRIVATE PkgConfig::hiredis)
  target_compile_definitions(directory PRIVATE ISOSWEEP_HIREDIS)
endif()
