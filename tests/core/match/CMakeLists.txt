isosweep_test(match_test room_harness formats)
