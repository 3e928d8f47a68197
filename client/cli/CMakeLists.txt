isosweep_program(isosweep-cli text desktop_console desktop_net bots formats proto teaching nlohmann_json::nlohmann_json CLI11::CLI11 fmt::fmt Threads::Threads)
