isosweep_program(isosweep-cli text desktop_console desktop_net bots formats proto generator CLI11::CLI11 fmt::fmt Threads::Threads)
