# One target per folder. A folder's headers are included by their path from the top ("common/board/cell.hpp"),
# but only a target that links the folder can see them, so a wrong dependency fails to compile.

include("${CMAKE_CURRENT_LIST_DIR}/build_time.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/fuzzing.cmake")

# isosweep_folders(patterns...): adds each matching folder that has a CMakeLists.txt.
function(isosweep_folders)
  list(TRANSFORM ARGN APPEND /CMakeLists.txt OUTPUT_VARIABLE patterns)
  file(GLOB lists CONFIGURE_DEPENDS ${patterns})
  # It is a project of its own, for another compiler.
  list(FILTER lists EXCLUDE REGEX "/client/web/CMakeLists.txt$")
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

function(isosweep_expose_headers target scope)
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  get_filename_component(parent "${root}/${folder}" DIRECTORY)
  file(MAKE_DIRECTORY "${parent}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${root}/${folder}" SYMBOLIC)
  target_include_directories(${target} ${scope} "${root}")
endfunction()

# isosweep_library(NAME [PUBLIC libraries...] [PRIVATE libraries...]): every source in and below this folder,
# but for the subfolders of another system: windows/, or linux/ and posix/. The browser also goes without native/.
function(isosweep_library name)
  cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "^(linux|posix)/")
  else()
    list(FILTER sources EXCLUDE REGEX "^windows/")
  endif()
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "^native/")
  endif()
  if(sources)
    add_library(${name} STATIC ${sources})
    isosweep_expose_headers(${name} PUBLIC)
    isosweep_shorten_build(${name})
    isosweep_prepare_for_fuzzing(${name})
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  else()
    add_library(${name} INTERFACE)
    isosweep_expose_headers(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${arg_PUBLIC})
  endif()
endfunction()

# isosweep_program(NAME libraries...): an executable in bin/ from every source in and below this folder.
function(isosweep_program name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  isosweep_expose_headers(${name} PRIVATE)
  isosweep_shorten_build(${name})
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# isosweep_test(NAME [OPTIMISED] libraries...): a GoogleTest program from every source in this folder. Test code
# compiles twice as fast unoptimised; OPTIMISED is for tests that do heavy work themselves.
function(isosweep_test name)
  cmake_parse_arguments(arg "OPTIMISED" "" "" ${ARGN})
  isosweep_program(${name} ${arg_UNPARSED_ARGUMENTS} test_support GTest::gtest_main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
  if(NOT arg_OPTIMISED)
    target_compile_options(${name} PRIVATE -O0)
  elseif(ISOSWEEP_SANITIZE)
    target_compile_options(${name} PRIVATE -O1)
  endif()
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests")
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 1800)
endfunction()
