isosweep_test(rooms_test room_harness formats)
