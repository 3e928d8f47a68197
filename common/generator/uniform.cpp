#include "common/generator/uniform.hpp"

namespace isosweep::solver {

TileRect start_clearing(BoardSize size, int mines, TilePos start) {
  const TileRect neighbourhood = intersection(rect_of(start).grown(1), size.rect());
  return mines <= size.tiles() - neighbourhood.area() ? neighbourhood : rect_of(start);
}

std::optional<MineLayout> scatter_mines(BoardSize size, int mines, TileRect clearing, RandomStream& random,
                                        const GenerationWatch& watch) {
  constexpr int draws_between_checks = 1 << 16;
  MineLayout layout(size);

  // Drawing whichever kind of tile is rarer means that at least half of the draws count, however full the board is.
  const bool draw_mines = mines <= (size.tiles() - clearing.area()) / 2;
  if (!draw_mines) for_each_tile(size.rect(), [&](TilePos tile) { layout.set(tile, !clearing.contains(tile)); });

  for (int draws = 1; layout.mines() != mines; ++draws) {
    const TilePos tile = random.tile_in(size.rect());
    if (!clearing.contains(tile)) layout.set(tile, draw_mines);
    if (draws % draws_between_checks == 0 && watch.interrupted()) return std::nullopt;
  }
  return layout;
}

}  // namespace isosweep::solver
