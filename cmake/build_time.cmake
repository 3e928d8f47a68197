# What keeps a first build short.

include("${CMAKE_CURRENT_LIST_DIR}/quick_build.cmake")

# Every target parses much the same standard headers, so they are compiled once. A compiler cache cannot keep the
# result, and the other builds, which go without, notice a missing include.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release" AND CMAKE_UNITY_BUILD
   AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CMAKE_CROSSCOMPILING)
  # A target whose flags differ just parses them itself.
  set(CMAKE_PCH_WARN_INVALID OFF)
  file(CONFIGURE OUTPUT standard_headers.cpp CONTENT "")
  add_library(standard_headers OBJECT "${PROJECT_BINARY_DIR}/standard_headers.cpp")
  set(headers algorithm array atomic chrono cmath condition_variable deque filesystem fstream functional map memory
              mutex optional random set span sstream string thread unordered_map variant vector)
  list(TRANSFORM headers REPLACE ".+" "<\\0>")
  target_precompile_headers(standard_headers PRIVATE ${headers})
endif()

function(isosweep_reuse_standard_headers target)
  if(TARGET standard_headers)
    target_precompile_headers(${target} REUSE_FROM standard_headers)
  endif()
endfunction()

# Folders that only wire things up or wait for a person. -O1 compiles them about a third faster.
set(ISOSWEEP_COLD_FOLDERS "^(server/(app|admin|people)|client/(app|cli|desktop|history|screens|settings|storage))")

function(isosweep_shorten_build target)
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  if(ISOSWEEP_QUICK)
    isosweep_build_quickly(${target} ${folder})
  elseif(NOT folder MATCHES "^tests/")
    isosweep_reuse_standard_headers(${target})
  endif()
  if(folder MATCHES "${ISOSWEEP_COLD_FOLDERS}" AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O2")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  # Unoptimised, these take the sanitizers' tests far longer to run than they take to optimise.
  if(ISOSWEEP_SANITIZE MATCHES "address" AND NOT ISOSWEEP_FUZZ AND folder MATCHES "${ISOSWEEP_HOT_FOLDERS}")
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()
