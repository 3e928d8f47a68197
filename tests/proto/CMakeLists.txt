isosweep_test(proto_test proto)
