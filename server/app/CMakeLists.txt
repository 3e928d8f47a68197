isosweep_program(isosweep-server server_net server_platform text CLI11::CLI11 nlohmann_json::nlohmann_json spdlog::spdlog)
