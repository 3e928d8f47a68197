set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# A file that includes Beast takes about 1 GiB to compile, so memory limits the job count as well as cores.
cmake_host_system_information(RESULT memory_mib QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR compile_jobs "${memory_mib} / 1280")
if(compile_jobs LESS 1)
  set(compile_jobs 1)
endif()
set_property(GLOBAL PROPERTY JOB_POOLS compile=${compile_jobs})
set(CMAKE_JOB_POOL_COMPILE compile)

add_compile_options(-Wall -Wextra)
if(ISOSWEEP_STRICT)
  add_compile_options(-Werror -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these inside std::string and std::optional on correct code (GCC bugs 105329 and 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # Its dead store elimination can drop the old value of `x` in `x = f()`, which is still needed if `f` throws.
  add_compile_options(-fno-tree-dse)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
  # GCC takes the sources that a unity file includes for headers, where a file-local member type would be a fault.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # Clang 19 reports this inside libstdc++ 12's own std::stable_sort. GCC still checks it.
  add_compile_options(-Wno-deprecated-declarations)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
  # A folder is one object file, which can have more sections than the usual format holds.
  add_compile_options(-Wa,-mbig-obj)
  # LLVM's linker and archiver take a second where GNU's take minutes.
  add_link_options("-B${CMAKE_CURRENT_LIST_DIR}/windows/lld" -fno-use-linker-plugin)
  find_program(ISOSWEEP_ARCHIVER llvm-ar REQUIRED)
  set(CMAKE_AR "${ISOSWEEP_ARCHIVER}")
  set(CMAKE_CXX_ARCHIVE_FINISH "")

  add_library(utf8_paths STATIC "${CMAKE_CURRENT_LIST_DIR}/windows/utf8_paths.cpp")
  target_link_options(utf8_paths INTERFACE LINKER:--wrap=mbrtowc LINKER:--undefined=__wrap_mbrtowc)
  link_libraries(utf8_paths)
endif()

if(ISOSWEEP_SANITIZE)
  add_compile_options(-fsanitize=${ISOSWEEP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${ISOSWEEP_SANITIZE})
endif()
