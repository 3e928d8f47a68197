#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "common/board/geometry.hpp"
#include "common/board/logic.hpp"

// The commands that need no server. Each prints its result, or throws std::runtime_error with a sentence.
namespace isosweep::cli {

struct GenerateOptions {
  BoardSize size;
  int mines = 0;
  TilePos start;
  bool no_guess = false;
  Logic logic = Logic::normal;
  std::optional<std::uint64_t> seed;
  int count = 1;
};

struct InspectOptions {
  std::string file;
  std::optional<TilePos> start;
};

struct ConvertOptions {
  std::string file;
  std::string output;  // standard output if empty
  std::string format;  // "text" or "mbf"; from the output's name if empty
};

struct SolveOptions {
  BoardSize size{30, 16};
  int mines = 99;
  TilePos start;
  bool opening = false;
  std::optional<std::uint64_t> seed;
  int games = 1000;
  int threads = 0;  // one for each core if 0
};

void run_generate(const GenerateOptions& options);
void run_daily(std::chrono::sys_days day);
void run_inspect(const InspectOptions& options);
void run_convert(const ConvertOptions& options);
void run_verify(const std::string& replay_file);
void run_review(const std::string& replay_file);
void run_solve(const SolveOptions& options);

}  // namespace isosweep::cli
