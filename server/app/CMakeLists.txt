isosweep_program(isosweep-server server_net CLI11::CLI11 nlohmann_json::nlohmann_json spdlog::spdlog)
