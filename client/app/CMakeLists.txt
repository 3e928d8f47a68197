isosweep_library(client_app PUBLIC screens PRIVATE nlohmann_json::nlohmann_json)
