isosweep_test(session_test session)
