isosweep_library(board)
