isosweep_library(proto PUBLIC board PRIVATE text nlohmann_json::nlohmann_json PkgConfig::utf8proc)
target_compile_definitions(proto PRIVATE ISOSWEEP_VERSION="${PROJECT_VERSION}")
