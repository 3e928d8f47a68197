isosweep_library(local PUBLIC match session storage PRIVATE formats text nlohmann_json::nlohmann_json)
