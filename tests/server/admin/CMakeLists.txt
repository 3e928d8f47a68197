isosweep_test(admin_test room_harness admin)
