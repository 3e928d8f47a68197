isosweep_test(modes_test room_harness formats)
