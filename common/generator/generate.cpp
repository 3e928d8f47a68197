#include "common/generator/generate.hpp"

#include "common/board/board_limits.hpp"
#include "common/generator/hard_board.hpp"
#include "common/generator/no_guess.hpp"
#include "common/generator/regional.hpp"
#include "common/generator/uniform.hpp"

namespace isosweep::solver {
namespace {

std::string size_text(BoardSize size) { return std::to_string(size.width) + "x" + std::to_string(size.height); }

std::optional<std::string> level_problem(const BoardRequest& request) {
  const BoardSize size = request.size;
  if (request.logic != Logic::normal && !request.no_guess) {
    return "Only a no-guess board has a level of logic; ask for one, or leave the logic at normal.";
  }
  if (request.logic != Logic::hard) return std::nullopt;
  if (size.tiles() > max_hard_tiles) {
    return "A hard board has at most 10,000 tiles, and " + size_text(size) + " has " + std::to_string(size.tiles()) +
           "; ask for a smaller one, or for normal logic.";
  }
  if (std::min(size.width, size.height) <= 2) {
    return "Logic cannot pass a mine on a board one or two tiles across, so it cannot be hard; ask for a wider one.";
  }
  return std::nullopt;
}

std::string failure_message(const BoardRequest& request, const GenerationControl& control) {
  if (control.cancelled && control.cancelled()) return "Making the board was cancelled.";
  if (std::chrono::steady_clock::now() >= control.deadline) {
    return "Making the board took too long; ask for a smaller one, or for fewer mines.";
  }
  const std::string none =
      "No " + size_text(request.size) + " board with " + std::to_string(request.mines) + " mines was found that ";
  if (request.logic == Logic::easy) return none + "single numbers clear; ask for fewer mines, or for normal logic.";
  if (request.logic == Logic::normal) return none + "needs no guess; ask for fewer mines, or allow guessing.";
  const bool small = request.size.tiles() < 64 || std::min(request.size.width, request.size.height) < 4;
  const std::string cure =
      small ? "a larger board" : (request.mines * 5 < request.size.tiles() ? "more mines" : "fewer mines");
  return none + "needs hard logic; ask for " + cure + ", or for normal logic.";
}

}  // namespace

std::optional<std::string> start_problem(BoardSize size, TilePos start) {
  if (size.contains(start)) return std::nullopt;
  return "The start " + std::to_string(start.x) + "," + std::to_string(start.y) + " is not on a " + size_text(size) +
         " board; coordinates begin at 0.";
}

std::optional<std::string> request_problem(const BoardRequest& request) {
  const BoardSize size = request.size;
  if (auto problem = board_problem(size.width, size.height, request.mines)) return problem;
  if (auto problem = start_problem(size, request.start)) return problem;
  if (auto problem = level_problem(request)) return problem;
  if (!request.no_guess || request.mines == size.tiles() - 1) return std::nullopt;
  const int room = size.tiles() - start_clearing(size, 0, request.start).area();
  if (request.mines > room) {
    return "A no-guess board opens on a 0, so from this start a " + size_text(size) + " board holds at most " +
           std::to_string(room) + " mines; you asked for " + std::to_string(request.mines) + ".";
  }
  if ((size.width == 2 || size.height == 2) && request.mines % 2 != 0) {
    return "On a board two tiles across, a mine without a partner always needs a guess; ask for an even number of "
           "mines, or allow guessing.";
  }
  return std::nullopt;
}

std::variant<MineLayout, GenerationFailure> generate(const BoardRequest& request, const GenerationControl& control) {
  if (auto problem = request_problem(request)) return GenerationFailure{std::move(*problem)};
  RandomStream random(request.seed);
  GenerationWatch watch(control);
  const TileRect clearing = start_clearing(request.size, request.mines, request.start);
  std::optional<MineLayout> layout;
  if (request.logic == Logic::hard) {
    layout = make_hard_board(request, clearing, random, watch);
  } else if (!watch.interrupted()) {
    layout = scatter_by_region(request, clearing, random, watch);
    if (layout && request.no_guess) layout = remove_guesses(std::move(*layout), clearing, request.logic, random, watch);
  }
  if (!layout) return GenerationFailure{failure_message(request, control)};
  return std::move(*layout);
}

}  // namespace isosweep::solver
