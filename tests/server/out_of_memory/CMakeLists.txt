# It replaces operator new, as the sanitizers do themselves.
if(NOT ISOSWEEP_SANITIZE)
  isosweep_test(out_of_memory_test room_harness)
endif()
