isosweep_library(client_world PUBLIC ecs board proto)
