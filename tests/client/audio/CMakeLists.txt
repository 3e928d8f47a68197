isosweep_test(audio_test audio)
