if(NOT EMSCRIPTEN)
  find_library(ISOSWEEP_UNISTRING unistring REQUIRED)
endif()
isosweep_library(ui PUBLIC gfx PRIVATE text PkgConfig::utf8proc ${ISOSWEEP_UNISTRING})
