isosweep_library(game PUBLIC ecs board)
