# How the preset `fuzz` compiles each target.

# File readers compare bytes with constants, which libFuzzer learns by tracing comparisons. Messages are text, whose
# words it learns from memcmp, so in the server tracing would only cost time.
set(ISOSWEEP_TRACED_TARGETS "^(formats|text|.*_fuzz)$")
# A new path through these is no new behaviour of the server's.
set(ISOSWEEP_UNGUIDED_TARGETS "^(room_fuzz|room_harness|client_world)$")
# As one unit, these optimise the templates that they share only once.
set(ISOSWEEP_FUZZ_POOL "^(admission|contest|core_runtime|journal|match|modes|replication|rooms|runtime|server_journal|store)$")

function(isosweep_prepare_for_fuzzing target)
  if(NOT ISOSWEEP_FUZZ OR target MATCHES "${ISOSWEEP_UNGUIDED_TARGETS}")
    return()
  elseif(target MATCHES "${ISOSWEEP_FUZZ_POOL}")
    isosweep_move_sources(${target} fuzz_pool)
    return()
  endif()
  target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  if(NOT target MATCHES "${ISOSWEEP_TRACED_TARGETS}")
    target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth
                                             "-fsanitize-coverage-allowlist=${PROJECT_BINARY_DIR}/own_functions.txt")
  endif()
endfunction()

if(ISOSWEEP_FUZZ)
  # libFuzzer reads every counter after every input, and most would be in the standard library and the JSON parser.
  file(CONFIGURE OUTPUT own_functions.txt CONTENT "src:*\nfun:*isosweep*\n")

  # Checking each `this` again inside the libraries' headers keeps their smallest functions from being inlined. Our
  # calls to them are still checked, and AddressSanitizer sees their every access, as it does what object-size would.
  file(CONFIGURE OUTPUT library_pointers.txt CONTENT "[{null,alignment,vptr,pointer-overflow}]\nsrc:/usr/*\n")
  add_compile_options("-fsanitize-ignorelist=${PROJECT_BINARY_DIR}/library_pointers.txt" -fno-sanitize=object-size)

  # Declared before the folders, so that the longest compilation starts first.
  add_library(fuzz_pool STATIC)
  isosweep_prepare_for_fuzzing(fuzz_pool)
endif()
