#include <gtest/gtest.h>

#include "common/game/game.hpp"
#include "common/game/sectors.hpp"
#include "core/sync/public_game.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::sync {
namespace {

using namespace std::chrono_literals;
using game::Action;

// Players 1 to 3 have those colours.
struct ShownExpedition {
  explicit ShownExpedition(const MineLayout& layout)
      : game({.size = layout.size(), .mines = layout.mines(), .lives = 0, .mode = Mode::expedition},
             std::make_shared<const MineLayout>(layout)),
        shown(1, game.view()) {
    for (PlayerId id = 1; id <= 3; ++id) shown.players[id] = {.id = id, .color = static_cast<int>(id)};
  }

  // All that a client who watches everything is sent for the move.
  proto::Update play(game::Command command) {
    now += 200s;
    const game::Changes changes = game.advance({now, {command}});
    proto::Update update{.game = proto::difference({}, shown.info(now)), .scores = shown.scores()};
    shown.follow(changes, [&](std::size_t level, TileRect rect) { changed.emplace_back(level, rect); });
    for (const auto& [level, rect] : std::exchange(changed, {})) update.overview.push_back(shown.blocks(level, rect));
    for (const game::ChunkChange& chunk : changes.chunks) {
      for (const TileRect rect : chunk.rects) {
        const ShownTiles tiles = shown.tiles(rect);
        update.tiles.push_back(tiles.patch);
        update.owners.insert(update.owners.end(), tiles.owners.begin(), tiles.owners.end());
      }
    }
    for (const PlacedEvent& placed : events_of(changes)) update.events.push_back(placed.event);
    for (const std::size_t index : changes.out_of_reach) update.acks.push_back(static_cast<proto::RequestId>(index));
    return update;
  }
  [[nodiscard]] std::string symbols(std::size_t level) const {
    return shown.blocks(level, shown.overview.blocks(level)).sectors;
  }

  game::Game game;
  PublicGame shown;
  game::TimePoint now{};
  std::vector<std::pair<std::size_t, TileRect>> changed;
};

// Three sectors in a row, each with a pair of mines that stops an opening.
MineLayout three_sectors() {
  MineLayout layout({48, 3});
  for (const int x : {2, 17, 33}) {
    layout.set({x, 0}, true);
    layout.set({x, 2}, true);
  }
  return layout;
}

void pass_the_mines_at(ShownExpedition& trip, PlayerId player, int x) {
  for (const int step : {0, 1, 2}) trip.play({Action::reveal, player, {x + step, 1}});
}

TEST(SectorMap, NewsCreditsOnlyThoseWhoPlayedMeanwhile) {
  MineLayout layout({48, 3});
  for (const int x : {8, 24, 40}) layout.set({x, 1}, true);
  ShownExpedition trip(layout);
  trip.play({Action::reveal, nobody, {0, 0}});
  trip.play({Action::flag, 3, {8, 1}});
  // The first player opens all but one tile of the first sector, and then stays away.
  for (const int x : {8, 9, 10}) trip.play({Action::reveal, 1, {x, 0}});
  const game::TimePoint left = trip.now;
  const auto news = [&](PlayerId player, game::TimePoint seen) {
    return trip.shown.sectors.meanwhile(player, seen, trip.shown.players);
  };

  trip.play({Action::reveal, 2, {8, 2}});
  const proto::Meanwhile by_the_second{1, 1, {{.player = 2, .color = 2, .sectors = 1, .perfect = 1}}};
  EXPECT_TRUE(news(3, left) == by_the_second);
  EXPECT_TRUE(news(4, left) == by_the_second) << "one who was here but had not moved";
  EXPECT_TRUE(news(1, left) == by_the_second);
  EXPECT_FALSE(news(3, trip.now)) << "it was cleared in plain sight";
}

TEST(SectorMap, ShowsWhoClearedWhatAtEachScaleAndOverTime) {
  ShownExpedition trip(three_sectors());
  trip.play({Action::reveal, nobody, {0, 0}});
  EXPECT_EQ(trip.symbols(1), "-");
  pass_the_mines_at(trip, 1, 2);
  EXPECT_EQ(trip.symbols(0), "BB----");
  EXPECT_EQ(trip.symbols(1), "B--");
  EXPECT_EQ(trip.symbols(2), "-");

  trip.play({Action::reveal, 2, {17, 0}});
  pass_the_mines_at(trip, 2, 17);
  EXPECT_EQ(trip.symbols(1), "Bc-");
  EXPECT_EQ(trip.symbols(2), "b-");
  const auto meanwhile = trip.shown.sectors.meanwhile(1, {}, trip.shown.players);
  EXPECT_TRUE(meanwhile == (proto::Meanwhile{1, 0, {{.player = 2, .color = 2, .sectors = 1}}}));
  EXPECT_FALSE(trip.shown.sectors.meanwhile(2, {}, trip.shown.players));
  EXPECT_FALSE(trip.shown.sectors.meanwhile(3, {}, trip.shown.players)) << "a newcomer has missed nothing";

  pass_the_mines_at(trip, 2, 33);
  EXPECT_EQ(trip.symbols(3), "c");
  EXPECT_EQ(trip.shown.info({}).sectors_cleared, 3);
  EXPECT_TRUE(trip.shown.sectors.time_lapse(trip.shown.players) ==
              (proto::TimeLapse{16, 3, 1, "BcC", {300, 700, 1000}}));
}

game::Command random_command(std::mt19937& random, const ShownExpedition& trip, const MineLayout& layout) {
  const TilePos tile = testing::random_tile(random, layout.size());
  const auto player = static_cast<PlayerId>(testing::between(random, 1, 3));
  if (trip.game.view().status().revealed == 0 && !layout.is_mine(tile)) return {Action::reveal, nobody, tile};
  return {random() % 2 == 0 ? Action::reveal : static_cast<Action>(random() % 5), player, tile};
}

TEST(SectorMap, TheReportedBlocksKeepACopyCurrent) {
  std::mt19937 random(4);
  int cleared = 0;
  for (int round = 0; round < 10; ++round) {
    const MineLayout layout = testing::random_layout(random, 90, 6);
    ShownExpedition trip(layout);
    std::map<std::pair<int, TilePos>, char> copy;
    for (int turn = 0; turn < 200 && !is_over(trip.game.view().status().phase); ++turn) {
      for (const proto::OverviewPatch& patch : trip.play(random_command(random, trip, layout)).overview) {
        const proto::Patch sectors{patch.blocks.rect, patch.sectors};
        for_each_tile(sectors.rect, [&](TilePos block) { copy[{patch.scale, block}] = sectors.at(block); });
      }
    }
    const SectorMap afresh(trip.game.view());
    for (std::size_t level = 0; level < OverviewGrid::levels; ++level) {
      const TileRect blocks = trip.shown.overview.blocks(level);
      const proto::Patch truth{blocks, afresh.symbols(level, blocks, trip.shown.players)};
      for_each_tile(blocks, [&](TilePos block) {
        EXPECT_EQ(copy.try_emplace({proto::overview_scales[level], block}, '-').first->second, truth.at(block));
      });
    }
    cleared += trip.shown.info({}).sectors_cleared;
  }
  EXPECT_GT(cleared, 20);
}

// The twin has its mines shuffled among the tiles that touch nothing which the play opens.
TEST(SectorMap, BoardsThatDifferUnderCoveredTilesLookTheSameUntilASectorIsCleared) {
  std::mt19937 random(5);
  int compared = 0;
  for (int round = 0; round < 12; ++round) {
    MineLayout layout({40, 36});
    for_each_tile(layout.size().rect(), [&](TilePos tile) { layout.set(tile, random() % 100 < 13); });
    ShownExpedition first(layout);
    std::vector<std::pair<game::Command, proto::Update>> traffic;
    while (traffic.size() < 300 && first.shown.info({}).sectors_cleared == 0) {
      const game::Command command = random_command(random, first, layout);
      traffic.emplace_back(command, first.play(command));
    }
    std::vector<TilePos> unseen;
    const VisibleArea area = first.game.view().area(layout.size().rect());
    for_each_tile(area.rect(), [&](TilePos tile) {
      bool hidden = area[tile] == Cell::covered;
      for_each_neighbour(layout.size(), tile, [&](TilePos other) { hidden = hidden && !is_number(area[other]); });
      if (hidden) unseen.push_back(tile);
    });
    MineLayout twin = layout;
    for (const TilePos tile : unseen) {
      const TilePos other = unseen[random() % unseen.size()];
      const bool mine = twin.is_mine(tile);
      twin.set(tile, twin.is_mine(other));
      twin.set(other, mine);
    }
    if (twin == layout) continue;
    ShownExpedition second(twin);
    for (const auto& [command, update] : traffic) {
      const proto::Update other = second.play(command);
      if (second.shown.info({}).sectors_cleared > 0 || update.game->sectors_cleared.value_or(0) > 0) break;
      ASSERT_TRUE(other == update);
      ++compared;
    }
  }
  EXPECT_GT(compared, 1000);
}

TEST(PublicGame, ALostRacersMinesCanStayHidden) {
  game::Game game({.size = {70, 1}, .mines = 2, .lives = 1},
                  std::make_shared<const MineLayout>(MineLayout::from_rows({"*.*" + std::string(67, '.')})));
  PublicGame shown(1, game.view());
  shown.mines_hidden = true;
  game.advance({.commands = {{Action::flag, 1, {1, 0}}, {Action::reveal, 1, {0, 0}}}});
  EXPECT_EQ(shown.tiles({0, 0, 4, 1}).patch.cells, "*F##");
  EXPECT_EQ(shown.tiles({64, 0, 6, 1}).patch.cells, "#");
  EXPECT_FALSE(shown.scores().front().right_flags);
  shown.mines_hidden = false;
  EXPECT_EQ(shown.tiles({0, 0, 4, 1}).patch.cells, "*xm#");
}

}  // namespace
}  // namespace isosweep::sync
