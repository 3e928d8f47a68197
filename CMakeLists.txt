cmake_minimum_required(VERSION 3.22)
project(Isosweep VERSION 1.0.0 DESCRIPTION "Co-op minesweeper" LANGUAGES CXX)

option(ISOSWEEP_CLIENT "Build the desktop client and the command-line tool" ON)
option(ISOSWEEP_TESTS "Build the tests and benchmarks" ON)
option(ISOSWEEP_STRICT "Treat warnings as errors" OFF)
option(ISOSWEEP_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
set(ISOSWEEP_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

include(GNUInstallDirs)
include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

isosweep_folders(common/ecs common/board common/solver common/game common/formats proto)
isosweep_folders(server/store server/rooms server/net server/app)
if(ISOSWEEP_CLIENT)
  isosweep_folders(client/net client/world client/view client/ui client/platform client/audio client/settings
                   client/assets client/screens client/app client/cli)
endif()
if(ISOSWEEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
