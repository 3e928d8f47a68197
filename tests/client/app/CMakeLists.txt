isosweep_test(app_test client_app formats nlohmann_json::nlohmann_json)
