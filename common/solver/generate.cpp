#include "common/solver/generate.hpp"

#include "common/board/board_limits.hpp"
#include "common/solver/uniform.hpp"

namespace isosweep::solver {

std::variant<MineLayout, GenerationFailure> generate(const BoardRequest& request, const GenerationControl& control) {
  if (auto problem = board_problem(request.size.width, request.size.height, request.mines)) {
    return GenerationFailure{std::move(*problem)};
  }
  if (!request.size.contains(request.start)) return GenerationFailure{"The start is not on the board."};
  if (request.no_guess) return GenerationFailure{"This build cannot make no-guess boards."};
  RandomStream random(request.seed);
  const GenerationWatch watch(control);
  const TileRect clearing = start_clearing(request.size, request.mines, request.start);
  auto layout = scatter_mines(request.size, request.mines, clearing, random, watch);
  if (!layout) return GenerationFailure{"Making the board was stopped."};
  return std::move(*layout);
}

bool no_guess_feasible(BoardSize /*size*/, int /*mines*/) { return false; }

}  // namespace isosweep::solver
