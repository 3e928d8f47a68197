isosweep_test(ecs_test ecs)
