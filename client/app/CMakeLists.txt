isosweep_program(isosweep screens platform sfml-graphics CLI11::CLI11 nlohmann_json::nlohmann_json)
