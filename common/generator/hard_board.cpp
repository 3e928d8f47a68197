#include "common/generator/hard_board.hpp"

#include "common/generator/hard_moment.hpp"
#include "common/generator/no_guess.hpp"
#include "common/generator/repair.hpp"

namespace isosweep::solver {
namespace {

// Plays forward and changes covered tiles until play comes to a hard moment. It plays that moment, locks the tiles
// whose numbers make it, and goes on to the next; a stretch that fails is dealt again from the moment before.
class HardBoardMaker {
 public:
  HardBoardMaker(const BoardRequest& request, TileRect clearing, RandomStream& random, GenerationWatch& watch)
      : request_(request), clearing_(clearing), random_(random), watch_(watch) {}

  std::optional<MineLayout> make() && {
    // Moments where play gets stuck of itself are spread over the game, so they are tried first. On a large or sparse
    // board play flows round every obstacle, and can only be held up before it has spread.
    const int attempts_to_spread = request_.size.tiles() <= 1024 ? 6 : 0;
    for (int attempt = 0; effort_left_ > 0 && !watch_.interrupted(); ++attempt) {
      Game game{Deducer(MineLayout(request_.size), Logic::hard), request_.start};
      for_each_tile(clearing_, [&](TilePos tile) { game.deducer.grant(tile); });
      if (!add_moments(game, attempt < attempts_to_spread)) continue;
      if (auto layout = finish(game.deducer)) return layout;
    }
    return std::nullopt;
  }

 private:
  struct Game {
    Deducer deducer;
    TilePos newest_safe;  // of the last moment, or else the start
  };

  // A part of a game, in tiles revealed.
  struct Stretch {
    int from = 0;
    int to = 0;
  };

  bool add_moments(Game& game, bool spread) {
    const int moments = fewest_hard_moments(request_.size);
    const int safe_tiles = request_.size.tiles() - request_.mines;
    for (int moment = 1; moment <= moments; ++moment) {
      // They are spaced out, and the last comes before the mine total tells much.
      const Stretch stretch{safe_tiles * (moment - 1) / (moments + 2), safe_tiles * (moment + 1) / (moments + 2)};
      if (!(spread ? reach_moment_in(game, stretch) : make_moment_now(game))) return false;
    }
    return true;
  }

  bool reach_moment_in(Game& game, Stretch stretch) {
    constexpr int most_deals = 24;
    for (int deal = 0; deal < most_deals && effort_left_ > 0; ++deal) {
      Game trial = game;
      if (!deal_free_tiles(trial.deducer)) return false;
      if (!play_to_moment(trial, stretch)) continue;
      game = std::move(trial);
      return true;
    }
    return false;
  }

  // Where play is stuck it tries for a hard moment, and failing that makes an ordinary repair.
  bool play_to_moment(Game& game, Stretch stretch) {
    constexpr int tries_at_one_stop = 24;
    while (effort_left_-- > 0 && !game.deducer.deduce_until(stretch.to)) {
      for (int tries = 0; tries < tries_at_one_stop && game.deducer.revealed() >= stretch.from; ++tries) {
        const auto number = game.deducer.random_stuck_number(random_);
        if (number && try_around(game, game.deducer.grid().tile_at(*number))) return true;
      }
      if (!repair_free_tiles(game.deducer)) return false;
    }
    return false;
  }

  bool repair_free_tiles(Deducer& deducer) {
    constexpr int most_places = 8;
    const TileGrid& grid = deducer.grid();
    for (int place = 0; place < most_places; ++place) {
      const auto number = deducer.random_stuck_number(random_);
      if (!number) return false;
      const TileMask flips = cheapest_repair(grid, *number, 0, Logic::hard, random_).flips;
      bool free = true;
      for_each_bit(flips, [&](int bit) { free = free && grid.is_free(grid.index(*number, bit)); });
      if (!free) continue;
      for_each_bit(flips, [&](int bit) { deducer.flip(grid.index(*number, bit)); });
      return true;
    }
    return false;
  }

  bool make_moment_now(Game& game) {
    constexpr int most_tries = 150;
    if (!deal_free_tiles(game.deducer)) return false;
    for (int tries = 0; tries < most_tries; ++tries) {
      if (try_around(game, game.newest_safe)) return true;
    }
    return false;
  }

  // Deals the tiles near the centre again, and keeps the deal if play soon comes to a hard moment there.
  bool try_around(Game& game, TilePos centre) {
    constexpr int tiles_for_each_mine = 4;
    constexpr int tiles_to_look_ahead = 40;
    --effort_left_;
    std::vector<Deducer::Index> flips;
    const TileGrid& grid = game.deducer.grid();
    for_each_tile(intersection(rect_of(centre).grown(3), request_.size.rect()), [&](TilePos tile) {
      const Deducer::Index index = grid.index(tile);
      if (!grid.is_free(index)) return;
      if ((random_.below(tiles_for_each_mine) == 0) != grid.has(index, TileGrid::covered_mine)) flips.push_back(index);
    });
    if (flips.empty()) return false;
    Deducer trial = game.deducer;
    for (const Deducer::Index tile : flips) trial.flip(tile);
    if (trial.deduce_until(trial.revealed() + tiles_to_look_ahead)) return false;
    if (!proves_safe_tile(trial.grid(), rect_of(centre).grown(5))) return false;
    const auto moment = find_hard_moment(trial.grid());
    if (!moment) return false;
    for (const TilePos tile : moment->frontier) trial.lock(tile);
    for (const TilePos tile : moment->proven) {
      if (trial.grid().has(trial.grid().index(tile), TileGrid::covered_safe)) game.newest_safe = tile;
      trial.grant(tile);
    }
    game.deducer = std::move(trial);
    return true;
  }

  // Scatters the mines that are not yet fixed evenly over the free tiles. False if too many or too few are fixed.
  bool deal_free_tiles(Deducer& deducer) {
    constexpr int tiles_for_one_effort = 64;
    const TileGrid& grid = deducer.grid();
    effort_left_ -= 1 + request_.size.tiles() / tiles_for_one_effort;
    std::vector<Deducer::Index> free;
    int mines = request_.mines;
    for_each_tile(request_.size.rect(), [&](TilePos tile) {
      if (grid.is_free(grid.index(tile))) {
        free.push_back(grid.index(tile));
      } else if (grid.holds_mine(grid.index(tile))) {
        --mines;
      }
    });
    int tiles = static_cast<int>(free.size());
    if (mines < 0 || mines > tiles) return false;
    for (const Deducer::Index tile : free) {
      const bool mine = random_.below(tiles--) < mines;
      mines -= mine ? 1 : 0;
      if (mine != grid.holds_mine(tile)) deducer.flip(tile);
    }
    return true;
  }

  // A repair that has no other way changes locked tiles, so the board is played once more to count its moments.
  std::optional<MineLayout> finish(const Deducer& played) {
    constexpr int most_deals = 4;
    for (int deal = 0; deal < most_deals; ++deal) {
      Deducer deducer = played;
      if (!deal_free_tiles(deducer)) break;
      auto layout = remove_later_guesses(std::move(deducer), request_.mines, random_, watch_);
      effort_left_ -= request_.size.tiles() / 8;
      if (!layout || layout->mines() != request_.mines) continue;
      if (count_hard_moments(*layout, clearing_).value_or(0) >= fewest_hard_moments(request_.size)) return layout;
    }
    return std::nullopt;
  }

  const BoardRequest& request_;
  TileRect clearing_;
  RandomStream& random_;
  GenerationWatch& watch_;
  int effort_left_ = 150'000;  // in calls of try_around
};

}  // namespace

std::optional<MineLayout> make_hard_board(const BoardRequest& request, TileRect clearing, RandomStream& random,
                                          GenerationWatch& watch) {
  if (request.mines + clearing.area() == request.size.tiles()) return std::nullopt;
  return HardBoardMaker(request, clearing, random, watch).make();
}

}  // namespace isosweep::solver
