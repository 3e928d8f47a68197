isosweep_test(history_test history text)
