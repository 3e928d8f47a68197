isosweep_program(isosweep-bare-server proto Boost::headers Threads::Threads)
