isosweep_test(board_test board)
