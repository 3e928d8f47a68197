isosweep_library(room_harness PUBLIC rooms client_world PRIVATE spdlog::spdlog)
