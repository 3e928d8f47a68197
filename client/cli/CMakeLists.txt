isosweep_program(isosweep-cli text desktop_console desktop_net client_world formats proto generator CLI11::CLI11 fmt::fmt Threads::Threads)
