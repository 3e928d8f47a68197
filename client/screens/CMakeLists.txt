isosweep_library(screens PUBLIC ui audio settings session storage view game bots formats history PRIVATE text assets fmt::fmt
                 nlohmann_json::nlohmann_json)
