# The Windows server is for one household, and refuses --database.
if(NOT WIN32)
  pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq>=14)
  set(libraries PkgConfig::libpq nlohmann_json::nlohmann_json admission text Boost::headers spdlog::spdlog)
endif()
isosweep_library(postgres PUBLIC runtime PRIVATE ${libraries})
