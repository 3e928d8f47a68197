isosweep_library(text PRIVATE Boost::headers Boost::url FastFloat::fast_float)
