isosweep_program(isosweep screens formats desktop_files desktop_hosting desktop_net platform desktop_system sfml-graphics CLI11::CLI11 nlohmann_json::nlohmann_json)
