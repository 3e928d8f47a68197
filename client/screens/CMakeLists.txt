isosweep_library(screens PUBLIC ui audio settings session storage view game bots formats history teaching assets PRIVATE text fmt::fmt
                 nlohmann_json::nlohmann_json qrcodegen::qrcodegen)
