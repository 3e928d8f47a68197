isosweep_program(isosweep-cli text client_net client_world formats proto solver CLI11::CLI11 fmt::fmt Threads::Threads)
