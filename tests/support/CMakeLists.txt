isosweep_library(test_support PUBLIC GTest::gtest rapidcheck)
