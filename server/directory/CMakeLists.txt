isosweep_library(directory PUBLIC proto nlohmann_json::nlohmann_json Threads::Threads
                 PRIVATE admission server_platform text spdlog::spdlog)
# The Windows server is for one household, and refuses --directory.
if(NOT WIN32)
  pkg_check_modules(hiredis REQUIRED hiredis)
  # Without its compiler flags, whose _FILE_OFFSET_BITS the precompiled headers lack.
  target_include_directories(directory SYSTEM PRIVATE ${hiredis_INCLUDEDIR})
  target_link_libraries(directory PRIVATE ${hiredis_LINK_LIBRARIES})
  target_compile_definitions(directory PRIVATE ISOSWEEP_HIREDIS)
endif()
