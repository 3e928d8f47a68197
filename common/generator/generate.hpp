#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "common/board/logic_limits.hpp"
#include "common/board/mine_layout.hpp"

namespace isosweep::solver {

// The key of the cryptographic stream that places the mines.
using Seed = std::array<std::uint8_t, 32>;

Seed random_seed();
// For boards that are meant to be repeated. Never use it for a board that must stay secret.
Seed seed_from_number(std::uint64_t number);

struct BoardRequest {
  BoardSize size{};
  int mines = 0;
  TilePos start{};  // safe, and a 0 whenever the mines fit outside its neighbourhood
  bool no_guess = false;
  Seed seed{};
  Logic logic = Logic::normal;  // any other needs no_guess
  int landscape = 0;            // of an island, whose regions then get their own densities
};

struct GenerationControl {
  std::function<bool()> cancelled{};  // may be empty
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
  // Called on the generating thread, with rising values. A quick board may report nothing.
  std::function<void(int percent)> progress{};
};

struct GenerationFailure {
  std::string message;  // a sentence for the player
};

// A sentence if the start is not on the board.
std::optional<std::string> start_problem(BoardSize size, TilePos start);

// A sentence if no board can meet the request. It is quick, and generate makes the same check.
std::optional<std::string> request_problem(const BoardRequest& request);

// The same request always gives the same layout: the control can only turn it into a failure.
std::variant<MineLayout, GenerationFailure> generate(const BoardRequest& request, const GenerationControl& control);

}  // namespace isosweep::solver
