#include <gtest/gtest.h>

#include "common/game/game.hpp"
#include "common/game/sectors.hpp"
#include "common/generator/generate.hpp"
#include "common/solver/odds.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::game {
namespace {

using namespace std::chrono_literals;

class Trek {
 public:
  Trek(const MineLayout& mines, TilePos landing)
      : layout(mines),
        game({.size = mines.size(), .mines = mines.mines(), .lives = 0, .mode = Mode::expedition},
             std::make_shared<const MineLayout>(mines)) {
    play(Action::reveal, nobody, landing);
  }
  Trek(const std::string& row, TilePos landing) : Trek(MineLayout::from_rows({row}), landing) {}

  Changes play(Action action, PlayerId player, TilePos tile) { return game.advance({now, {{action, player, tile}}}); }
  [[nodiscard]] std::string row() const { return game.view().area(layout.size().rect()).rows().front(); }
  [[nodiscard]] const Status& status() const { return game.view().status(); }
  std::chrono::milliseconds hit(PlayerId player, TilePos mine) {
    EXPECT_EQ(play(Action::reveal, player, mine).mine_hits.size(), 1U);
    return game.view().frozen_until(player) - now;
  }

  MineLayout layout;
  TimePoint now{1h};
  Game game;
};

TEST(Expedition, OnlyTilesBesideANumberAreInReach) {
  Trek trek("..*...*..", {0, 0});
  EXPECT_EQ(trek.play(Action::reveal, 1, {3, 0}).out_of_reach.size(), 1U);
  EXPECT_EQ(trek.play(Action::flag, 1, {6, 0}).out_of_reach.size(), 1U);
  EXPECT_TRUE(trek.play(Action::flag, 1, {2, 0}).out_of_reach.empty());
  EXPECT_EQ(trek.play(Action::reveal, 1, {3, 0}).out_of_reach.size(), 1U) << "a flag is no number";
  EXPECT_EQ(trek.row(), "01F######");
  EXPECT_TRUE(trek.play(Action::reveal, nobody, {8, 0}).landings == (std::vector<TilePos>{{8, 0}}));
  EXPECT_EQ(trek.row(), "01F####10");
  EXPECT_EQ(trek.status().landings, 2);
}

Trek trek_beside_a_row_of_mines() {
  const std::string open(12, '.');
  return {MineLayout::from_rows({open, open, std::string(12, '*'), open}), {0, 0}};
}

TEST(Expedition, AFreezeDoublesWithEachRecentHitUpToTwoMinutes) {
  Trek trek = trek_beside_a_row_of_mines();
  int x = 0;
  for (const auto expected : {3s, 6s, 12s, 24s, 48s, 96s, 120s, 120s}) {
    EXPECT_EQ(trek.hit(1, {x++, 2}), expected);
    trek.now += expected - 1ms;
    EXPECT_EQ(trek.play(Action::flag, 1, {11, 2}).frozen_commands.size(), 1U);
    trek.now += 1ms;
  }
  EXPECT_EQ(trek.hit(2, {x++, 2}), 3s);
  trek.now += 10min;
  EXPECT_EQ(trek.hit(1, {x++, 2}), 6s) << "five of six hits are forgiven";
  EXPECT_EQ(trek.status().phase, Phase::playing);
}

TEST(Expedition, AnHeirServesTheRestOfAFreezeAndThenALongerOne) {
  Trek trek = trek_beside_a_row_of_mines();
  trek.hit(1, {0, 2});
  trek.now += 1s;
  const Changes changes = trek.game.advance({trek.now, {{Action::inherit, 2, {}, 1}, {Action::flag, 2, {5, 2}}}});
  EXPECT_EQ(changes.frozen_commands, std::vector<std::size_t>{1});
  trek.now += 2s;
  EXPECT_EQ(trek.hit(2, {1, 2}), 6s);
}

TEST(Expedition, ASectorGoesToWhoeverOpenedMostAndKeepsItsFlags) {
  Trek trek(MineLayout::from_rows({"..*...............*..", "................*...*"}), {0, 0});
  trek.play(Action::reveal, 1, {2, 1});
  trek.play(Action::reveal, 1, {3, 1});
  trek.play(Action::hint, 1, {17, 0});
  const Changes changes = trek.play(Action::reveal, 2, {4, 1});
  ASSERT_EQ(changes.cleared_sectors.size(), 1U);
  EXPECT_EQ(changes.cleared_sectors[0].player, 2U);
  EXPECT_TRUE(changes.cleared_sectors[0].perfect) << "the hint was in the next sector";
  trek.play(Action::unflag, 1, {2, 0});
  EXPECT_EQ(trek.row(), "01F1000000000001#####");
  EXPECT_EQ(trek.status().flags, 1);
  EXPECT_EQ(trek.game.view().player(2).perfect, 1);
}

TEST(Expedition, ASectorOfMinesAloneIsClearedAtTheEnd) {
  const Trek trek(std::string(16, '.') + "*", {0, 0});
  EXPECT_EQ(trek.status().phase, Phase::won);
  EXPECT_EQ(trek.status().sectors_cleared, 2);
}

// What the rules should have made of each sector, worked out from the tiles.
struct SectorLedger {
  std::map<TilePos, std::map<PlayerId, int>> opened;
  std::map<TilePos, bool> blemished;
};

void check_sectors(const Trek& trek, SectorLedger& ledger) {
  const PublicView view = trek.game.view();
  const BoardSize size = trek.layout.size();
  const VisibleArea area = view.area(size.rect());
  std::map<PlayerId, std::pair<int, int>> credits;
  int cleared = 0;
  int flags = 0;
  for_each_tile(sector_grid(size).rect(), [&](TilePos position) {
    int safe = 0;
    int open = 0;
    int covered = 0;
    for_each_tile(sector_rect(size, position), [&](TilePos tile) {
      safe += trek.layout.is_mine(tile) ? 0 : 1;
      open += is_number(area[tile]) ? 1 : 0;
      covered += area[tile] == Cell::covered ? 1 : 0;
      flags += area[tile] == Cell::flagged ? 1 : 0;
    });
    const TilePos corner = first_tile_of(position);
    const Sector& sector = sector_at(view.played_tiles(chunk_of(corner)), corner);
    ASSERT_EQ(sector.cleared_at.has_value(), safe == open && (safe > 0 || is_over(view.status().phase)));
    if (!sector.cleared_at) return;
    ++cleared;
    EXPECT_EQ(covered, 0);
    EXPECT_EQ(sector.blemished, ledger.blemished[position]);
    auto& shares = ledger.opened[position];
    shares[nobody] = 0;
    const int most = shares[sector.cleared_by];
    for (const auto& [player, tiles] : shares) EXPECT_LE(tiles, most);
    ++credits[sector.cleared_by].first;
    credits[sector.cleared_by].second += sector.blemished ? 0 : 1;
  });
  EXPECT_EQ(view.status().sectors_cleared, cleared);
  EXPECT_EQ(view.status().flags, flags);
  for (const Player& player : view.players()) EXPECT_EQ(std::pair(player.sectors, player.perfect), credits[player.id]);
}

// Without the mine total.
std::vector<solver::RatedTile> proven_tiles(const Trek& trek) {
  const BoardSize size = trek.layout.size();
  const solver::Position position{size, trek.layout.mines(), trek.game.view().area(size.rect()), false};
  const solver::Puzzle puzzle = solver::read_puzzle(position);
  auto tiles = solver::rate_tiles(position, puzzle, solver::compute_odds(puzzle).value());
  std::erase_if(tiles, [](const solver::RatedTile& rated) { return rated.odds.certainty == solver::Certainty::open; });
  return tiles;
}

// Three players clear generated boards by certain moves, among craters, hints, wrong flags and landings anywhere.
TEST(Expedition, AGeneratedBoardIsAlwaysClearedWithinReachAndItsSectorsAddUp) {
  std::mt19937 random(15);
  for (unsigned round = 0; round < 24; ++round) {
    SCOPED_TRACE(round);
    const BoardSize size{testing::between(random, 8, 70), testing::between(random, 8, 34)};
    const TilePos start{size.width / 2, size.height / 2};
    const int mines = size.tiles() * testing::between(random, 5, 36) / 100;
    if (logic_obstacle(size, mines, Logic::normal)) continue;
    Trek trek(std::get<MineLayout>(solver::generate({size, mines, start, true, solver::seed_from_number(round)}, {})),
              start);
    SectorLedger ledger;
    const auto play = [&](Action action, PlayerId player, TilePos tile) {
      if (is_over(trek.status().phase)) return;
      trek.now += 3min;
      const PublicView view = trek.game.view();
      const Changes changes = trek.game.draft({trek.now, {{action, player, tile}}});
      EXPECT_TRUE(changes.out_of_reach.empty());
      for (const ChunkChange& chunk : changes.chunks) {
        const SharedTiles before = view.tiles(chunk.position);
        for_each_tile(chunk_rect(size, chunk.position), [&](TilePos at) {
          if (is_number(chunk.tiles->cells[at]) && !is_number(before->cells[at]))
            ++ledger.opened[sector_of(at)][player];
        });
      }
      const bool counts = !sector_at(view.played_tiles(chunk_of(tile)), tile).cleared_at;
      if (!changes.mine_hits.empty() || (action == Action::hint && counts)) ledger.blemished[sector_of(tile)] = true;
      trek.game.commit();
    };
    while (!is_over(trek.status().phase)) {
      const int revealed = trek.status().revealed;
      for (const auto& [tile, odds] : proven_tiles(trek)) {
        const auto player = static_cast<PlayerId>(testing::between(random, 1, 3));
        const int whim = testing::between(random, 0, 400);
        if (whim == 0) play(Action::hint, player, tile);
        if (odds.certainty == solver::Certainty::mine) {
          if (whim < 20) play(whim == 1 ? Action::reveal : Action::flag, player, tile);
          continue;
        }
        if (whim < 20) play(Action::flag, player, tile);
        if (whim < 20) play(Action::unflag, player, tile);
        play(Action::reveal, player, tile);
      }
      ASSERT_GT(trek.status().revealed, revealed) << "stuck";
      const TilePos landing = testing::random_tile(random, size);
      if (round % 3 == 0 && !trek.layout.is_mine(landing)) play(Action::reveal, nobody, landing);
      check_sectors(trek, ledger);
    }
    EXPECT_EQ(trek.status().sectors_cleared, sector_grid(size).tiles());
  }
}

TEST(Race, ResigningLosesAndEndsTheStep) {
  Game game({.size = {5, 1}, .mines = 1, .mode = Mode::race},
            std::make_shared<const MineLayout>(MineLayout::from_rows({"..*.."})));
  game.advance(
      {.commands = {{Action::reveal, nobody, {0, 0}}, {Action::resign, nobody, {}}, {Action::reveal, 1, {4, 0}}}});
  EXPECT_EQ(game.view().status().phase, Phase::lost);
  EXPECT_EQ(game.view().status().revealed, 2);
}

}  // namespace
}  // namespace isosweep::game
