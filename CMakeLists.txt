cmake_minimum_required(VERSION 3.22)
project(Isosweep VERSION 1.1.0 DESCRIPTION "Co-op minesweeper" LANGUAGES CXX)

option(ISOSWEEP_CLIENT "Build the desktop client and the command-line tool" ON)
option(ISOSWEEP_TESTS "Build the tests and benchmarks" ON)
option(ISOSWEEP_STRICT "Treat warnings as errors" OFF)
option(ISOSWEEP_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
set(ISOSWEEP_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

include(GNUInstallDirs)
include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

isosweep_folders(common/ecs common/text common/board common/solver common/game common/formats proto common/sync)
isosweep_folders(server/platform server/store server/runtime server/admission server/replication server/match
                 server/rooms server/admin server/net server/app)
if(ISOSWEEP_CLIENT OR ISOSWEEP_TESTS)
  isosweep_folders(client/world)
endif()
if(ISOSWEEP_CLIENT)
  isosweep_folders(client/gfx client/ui client/view client/audio client/assets client/storage client/settings
                   client/session client/screens client/app)
  isosweep_folders(client/desktop/system client/desktop/files client/desktop/fonts client/desktop/hosting
                   client/desktop/net client/desktop/sound client/desktop/sfml client/desktop/app client/cli)
endif()
include(cmake/packaging.cmake)
if(ISOSWEEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
