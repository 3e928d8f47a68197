# The preset `play`. Most of a build goes on instantiating and optimising the same templates in one folder after
# another. So here several folders are compiled as one unit, and only what makes boards or draws them is optimised.
# The other presets check which folder may include which.

set(ISOSWEEP_POOLS server client common drawing)
set(ISOSWEEP_POOL_server "^server/(admin|admission|directory|match|net|race|replication|rooms|runtime|site|store)")
set(ISOSWEEP_POOL_client "^client/(app|bots|history|screens|session|settings|storage|desktop/(files|hosting|net))")
set(ISOSWEEP_POOL_common "^common/")
set(ISOSWEEP_POOL_drawing "^client/(gfx|ui|view|world)")
set(ISOSWEEP_HOT_FOLDERS "^(common|proto|client/(audio|gfx|ui|view|world|desktop/(fonts|sfml)))")

# The folder's target keeps its name and its dependencies, and the pool gets its sources.
function(isosweep_move_sources target pool)
  get_target_property(sources ${target} SOURCES)
  list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
  target_sources(${pool} PRIVATE ${sources})
  target_include_directories(${pool} PRIVATE "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  target_compile_definitions(${pool} PRIVATE "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  target_link_libraries(${pool} PRIVATE ${target})

  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/nothing.cpp" CONTENT "")
  set_target_properties(${target} PROPERTIES SOURCES "${PROJECT_BINARY_DIR}/nothing.cpp")
  target_link_libraries(${target} PRIVATE ${pool})
endfunction()

function(isosweep_build_quickly target folder)
  set(compiled ${target})
  foreach(pool IN LISTS ISOSWEEP_POOLS)
    if(folder MATCHES "${ISOSWEEP_POOL_${pool}}")
      set(compiled ${pool}_pool)
      if(TARGET ${compiled})
        isosweep_move_sources(${target} ${compiled})
        return()
      endif()
      add_library(${compiled} STATIC)
      isosweep_move_sources(${target} ${compiled})
    endif()
  endforeach()
  if(folder MATCHES "${ISOSWEEP_HOT_FOLDERS}")
    target_compile_options(${compiled} PRIVATE -O1)
  else()
    isosweep_reuse_standard_headers(${compiled})
  endif()
endfunction()
