# The core's libraries, under the names that cmake/dependencies.cmake gives them.

# Exposes one folder of /usr/include, the rest of which is for Linux.
function(isosweep_header_library target folder)
  if(NOT EXISTS "/usr/include/${folder}")
    message(FATAL_ERROR "/usr/include/${folder} is missing; run scripts/install-packages web")
  endif()
  set(root "${PROJECT_BINARY_DIR}/libraries/${folder}")
  file(MAKE_DIRECTORY "${root}")
  file(CREATE_LINK "/usr/include/${folder}" "${root}/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${root}")
endfunction()

isosweep_header_library(nlohmann_json::nlohmann_json nlohmann)
isosweep_header_library(Boost::headers boost)
isosweep_header_library(FastFloat::fast_float fast_float)
isosweep_header_library(fmt::fmt fmt)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# scripts/build-web puts their sources here.
file(GLOB_RECURSE url_sources "${PROJECT_BINARY_DIR}/boost-url/*.cpp")
add_library(boost_url STATIC ${url_sources})
set_target_properties(boost_url PROPERTIES UNITY_BUILD OFF)
target_compile_options(boost_url PRIVATE -w)
target_link_libraries(boost_url PUBLIC Boost::headers)
add_library(Boost::url ALIAS boost_url)

set(utf8proc_folder "${PROJECT_BINARY_DIR}/utf8proc")
add_library(utf8proc STATIC "${utf8proc_folder}/utf8proc.c")
target_compile_options(utf8proc PRIVATE -w)
target_include_directories(utf8proc SYSTEM PUBLIC "${utf8proc_folder}")
add_library(PkgConfig::utf8proc ALIAS utf8proc)

isosweep_header_library(qrcodegen::qrcodegen qrcodegen)
add_library(qrcodegen STATIC "${PROJECT_BINARY_DIR}/qrcodegen/c/qrcodegen.c")
target_compile_options(qrcodegen PRIVATE -w)
target_link_libraries(qrcodegen::qrcodegen INTERFACE qrcodegen)
