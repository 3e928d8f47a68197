isosweep_test(text_test text)
