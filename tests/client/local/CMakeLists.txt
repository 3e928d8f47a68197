isosweep_test(local_test local room_harness formats)
