isosweep_test(proto_test proto)
if(WIN32)
  # Unoptimised, the names of its variants' functions take more than the 10 MB that the assembler has for them.
  target_compile_options(proto_test PRIVATE -O1)
endif()
