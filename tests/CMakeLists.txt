add_subdirectory(support)

# Every folder with a CMakeLists.txt, in the groups that this build includes.
set(patterns common/* proto core/* server/*)
if(ISOSWEEP_CLIENT)
  list(APPEND patterns client/* bench e2e)
endif()
if(WIN32)
  # The programs are tested whole there, by e2e/wine.
  set(patterns common/* proto core/sync)
endif()
if(ISOSWEEP_FUZZ)
  set(patterns server/harness fuzz)
endif()
isosweep_folders(${patterns})
