isosweep_test(history_test history formats text)
