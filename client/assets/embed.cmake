# Writes OUTPUT, a source file that defines assets::all() from the text files in FILES.
set(entries "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(READ "${path}" text)
  string(APPEND entries "      {\"${name}\", R\"asset(${text})asset\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"client/assets/assets.hpp\"

std::vector<isosweep::assets::Asset> isosweep::assets::all() {
  return {
${entries}  };
}
")
