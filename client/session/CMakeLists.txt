isosweep_library(session PUBLIC client_world sync view PRIVATE text)
