isosweep_library(test_support PUBLIC board GTest::gtest)
