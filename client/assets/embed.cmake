# Writes OUTPUT, a source file that defines assets::all() from the text files in FILES and those that match PATTERNS.
file(GLOB matching ${PATTERNS})
set(entries "")
foreach(path IN LISTS FILES matching)
  get_filename_component(name "${path}" NAME)
  file(READ "${path}" text)
  string(APPEND entries "      {\"${name}\", R\"asset(${text})asset\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"client/assets/assets.hpp\"

// GCC and Clang take any length, and a language is longer than the standard requires of them.
#pragma GCC diagnostic ignored \"-Woverlength-strings\"

std::vector<isosweep::assets::Asset> isosweep::assets::all() {
  return {
${entries}  };
}
")
