isosweep_library(view PUBLIC client_world gfx)
