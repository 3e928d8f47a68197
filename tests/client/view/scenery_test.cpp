#include <gtest/gtest.h>

#include <random>

#include "client/view/camera/interest.hpp"
#include "client/view/input/intent.hpp"
#include "client/view/scenery/village.hpp"
#include "client/world/tiles.hpp"

namespace isosweep::view {
namespace {

using namespace std::chrono_literals;

constexpr world::TimePoint dawn{1h};

// An expedition whose sectors are as the symbols say, row by row.
world::Replica expedition_with(BoardSize board, const std::string& sectors) {
  world::Replica replica(world::Animation::on);
  replica.apply(
      proto::Welcome{.game = {.id = 1, .rules = {.size = board, .mode = Mode::expedition}, .phase = Phase::playing}});
  replica.set_view(board.rect());
  replica.apply(proto::Update{.overview = {{sector_side, {squares_holding(board.rect(), sector_side), "4"}, sectors}}});
  return replica;
}

std::vector<Placed> props_of(const world::Replica& replica, TilePos sector, world::TimePoint now = dawn) {
  const BoardSize board = replica.game().size();
  return standing_props(plan_sector(board, sector), sector, Land(replica, board.rect(), now), replica);
}

int count_of(const std::vector<Placed>& props, Prop first, Prop last) {
  return static_cast<int>(std::count_if(
      props.begin(), props.end(), [&](const Placed& placed) { return placed.prop >= first && placed.prop <= last; }));
}

TEST(Scenery, EveryPropStaysWithinItsReach) {
  for (std::size_t index = 0; index < prop_count; ++index) {
    const auto prop = static_cast<Prop>(index);
    const PropSprites sprites = paint_prop(prop, 1);
    ASSERT_FALSE(sprites.body.painted().empty()) << index;
    EXPECT_EQ(sprites.livery.painted().empty(), prop < Prop::boat) << index;
    double farthest = 0;
    for (const Canvas* canvas : {&sprites.body, &sprites.livery}) {
      for_each_tile(canvas->painted(), [&](TilePos pixel) {
        if (canvas->pixel(pixel.x, pixel.y).alpha < 16) return;
        const WorldPoint at{pixel.x + 0.5, pixel.y + 0.5};
        for (const GridPoint hidden : {Projection{}.to_grid(at), Projection{0, true}.to_grid(at * top_down_prop_scale)})
          farthest = std::max({farthest, std::abs(hidden.x), std::abs(hidden.y)});
      });
    }
    EXPECT_LE(farthest, reach_of(prop)) << index;
  }
}

// With the test above, this holds from every side.
TEST(Scenery, NeverHidesATileInPlayOrTheNumbersAndFlagsThatBearOnIt) {
  std::mt19937 random(15);
  int checked = 0;
  for (int round = 0; round < 12; ++round) {
    const BoardSize board{std::uniform_int_distribution(20, 70)(random), std::uniform_int_distribution(20, 60)(random)};
    const TileRect sectors = squares_holding(board.rect(), sector_side);
    std::string symbols;
    for_each_tile(sectors, [&](TilePos) { symbols += "--aAB"[random() % 5]; });
    world::Replica replica = expedition_with(board, symbols);
    proto::Update update{.events = {proto::SectorCleared{1, {0, 0}, true}}};
    for (int crater = 0; crater < 40; ++crater) {
      const TilePos tile{static_cast<int>(random() % 70) % board.width, static_cast<int>(random() % 60) % board.height};
      update.tiles.push_back({rect_of(tile), "*"});
    }
    replica.apply(update, dawn);
    symbols[0] = 'A';
    const auto close_to_play = [&](TileRect tiles, int rows) {
      bool found = false;
      for_each_tile(squares_holding(intersection(tiles.grown(rows), board.rect()), sector_side),
                    [&](TilePos sector) { found = found || symbols[sectors.index(sector)] == '-'; });
      return found && overlap(tiles, board.rect());
    };

    const world::TimePoint now = dawn + round * 250ms;
    const Land land(replica, board.rect(), now);
    for_each_tile(board.rect(), [&](TilePos tile) {
      EXPECT_FALSE(close_to_play(rect_of(tile), 1) && land.grows_over(tile, Cell::eight)) << round;
      EXPECT_FALSE(close_to_play(rect_of(tile), 2) && land.grows_over(tile, Cell::flagged)) << round;
    });
    for_each_tile(sectors.grown(1), [&](TilePos sector) {
      for (const Placed& placed : props_of(replica, sector, now)) {
        const double reach = reach_of(placed.prop) * placed.scale - 1e-6;
        const TileRect hidden = bounding(rect_of(tile_at(placed.at - GridPoint{reach, reach})),
                                         rect_of(tile_at(placed.at + GridPoint{reach, reach})));
        EXPECT_FALSE(close_to_play(hidden, 2)) << round << ": " << placed.at.x << ' ' << placed.at.y;
        ++checked;
      }
    });
  }
  EXPECT_GT(checked, 1000);
}

TEST(Scenery, APerfectSectorHasALandmarkEvenAloneAndOthersKeepTheirCraters) {
  for (int width = 48; width < 64; ++width) {
    const std::string columns = width == 48 ? "" : "-";
    const auto alone = [&](char symbol) {
      std::string sectors(9 + 3 * columns.size(), '-');
      sectors[4 + columns.size()] = symbol;
      return expedition_with({width, 48}, sectors);
    };
    EXPECT_EQ(count_of(props_of(alone('C'), {1, 1}), Prop::windmill, Prop::chapel), 1) << width;
    world::Replica blasted = alone('c');
    blasted.apply(proto::Update{.tiles = {{{20, 20, 1, 1}, "*"}}});
    EXPECT_EQ(count_of(props_of(blasted, {1, 1}), Prop::windmill, Prop::chapel), 0) << width;
    EXPECT_EQ(count_of(props_of(blasted, {1, 1}), Prop::crater, Prop::crater), 1) << width;
  }
}

TEST(Scenery, BloomsForThoseWhoWatchAndEndsAsALateJoinerSeesIt) {
  world::Replica watcher = expedition_with({32, 16}, "A-");
  const std::vector<Placed> neighbour_before = props_of(watcher, {0, 0});
  watcher.apply(proto::Update{.events = {proto::SectorCleared{1, {1, 0}, true}}}, dawn);
  const world::Replica late = expedition_with({32, 16}, "AA");
  EXPECT_EQ(count_of(props_of(watcher, {1, 0}), Prop::flowers, Prop::chapel), 0);
  EXPECT_EQ(props_of(watcher, {0, 0}), neighbour_before);
  EXPECT_TRUE(watcher.advance(dawn + 600ms));
  EXPECT_GT(props_of(watcher, {1, 0}, dawn + 600ms).size(), 0U);
  EXPECT_LT(props_of(watcher, {1, 0}, dawn + 600ms).size(), props_of(late, {1, 0}).size());
  for (const TilePos sector : {TilePos{0, 0}, {1, 0}})
    EXPECT_EQ(props_of(watcher, sector, dawn + 3s), props_of(late, sector));
  EXPECT_FALSE(watcher.advance(dawn + 3s));
}

TEST(Sectors, StayClearedWhenTheOverviewLagsAndGoWithTheGame) {
  world::Replica replica = expedition_with({32, 16}, "-d");
  const auto at = [&](TilePos tile) { return world::Sectors(replica.entities(), true).at(tile); };
  EXPECT_EQ(at({0, 0}), world::Sector{});
  EXPECT_EQ(at({31, 15}), (world::Sector{true, false, 3}));
  replica.apply(proto::Update{.overview = {{sector_side, {{0, 0, 2, 1}, "4"}, "-"}},
                              .events = {proto::SectorCleared{1, {900, -4}, true}}});
  EXPECT_TRUE(at({31, 15}).cleared);
  replica.apply(proto::Update{.game = proto::GameChange{.id = 2}});
  EXPECT_FALSE(at({31, 15}).cleared);
}

TEST(Sectors, AWonClassicBoardIsAliveAllOver) {
  world::Replica replica;
  replica.apply(proto::Welcome{.game = {.id = 1, .rules = {{9, 9}, 10}, .phase = Phase::playing}});
  EXPECT_FALSE(Land(replica, {0, 0, 9, 9}, dawn).has_life());
  replica.apply(proto::Update{.game = proto::GameChange{.phase = Phase::won}});
  const Land land(replica, {0, 0, 9, 9}, dawn);
  for_each_tile({0, 0, 9, 9}, [&](TilePos tile) { EXPECT_TRUE(land.grows_over(tile, Cell::flagged)); });
  EXPECT_EQ(count_of(props_of(replica, {0, 0}), Prop::windmill, Prop::chapel), 1);
  EXPECT_FALSE(world::Sectors(replica.entities(), false).at({0, 0}).cleared);
}

TEST(Sectors, TheOverviewsChangesAreListedUntilTheyAreTooMany) {
  world::Replica replica = expedition_with({64, 64}, "-");
  const world::Revision seen = replica.revisions().overview;
  EXPECT_TRUE(world::overview_changes(replica.entities(), seen).empty());
  const proto::Update update{.overview = {{sector_side, {{1, 2, 1, 1}, "5"}}}};
  replica.apply(update);
  EXPECT_EQ(world::overview_changes(replica.entities(), seen), (Damage{{16, 32, 16, 16}}));
  for (int count = 0; count < 300; ++count) replica.apply(update);
  EXPECT_EQ(world::overview_changes(replica.entities(), seen), (Damage{{0, 0, 64, 64}}));
}

TEST(Sectors, ThoseInViewAreAlwaysAskedFor) {
  for (const BoardSize board : {BoardSize{64, 64}, {1024, 1024}, {8192, 8192}}) {
    Viewpoint viewpoint;
    viewpoint.set_board(board);
    viewpoint.resize({0, 0, 1280, 720}, {0, 0, 1280, 720});
    viewpoint.zoom_to_play(centre_of(board.rect()));
    Interest interest;
    for (int step = 0; step < 40 && viewpoint.detail() != Detail::overview; ++step) {
      interest = next_interest(interest, viewpoint, Mode::expedition);
      const proto::OverviewWindow window = interest.close.value_or(interest.whole.value());
      ASSERT_EQ(window.scale, sector_side);
      ASSERT_EQ(intersection(tiles_of(window.blocks, sector_side), viewpoint.visible()), viewpoint.visible());
      viewpoint.pan({900, 300});
      viewpoint.zoom_by(-1, {640, 360});
    }
  }
}

TEST(Reach, AClickOnATileThatNoNumberTouchesIsNoMove) {
  world::Replica replica = expedition_with({16, 16}, "-");
  replica.apply(proto::Update{.tiles = {{{4, 4, 1, 1}, "1"}, {{9, 9, 1, 1}, "F"}}});
  const auto click = [&](Click kind, TilePos tile, bool marking = false) {
    const Sight sight = sight_of(replica, tile, {.can_move = true, .marking = marking}, dawn);
    return intent_of(kind, sight, sight);
  };
  EXPECT_EQ(click(Click::open, {5, 5}), Intent(world::Move{world::Move::Kind::reveal, {5, 5}}));
  EXPECT_EQ(click(Click::open, {6, 5}), Intent(OutOfReach{}));
  EXPECT_EQ(click(Click::flag, {6, 5}), Intent(OutOfReach{}));
  EXPECT_EQ(click(Click::flag, {9, 9}), Intent(world::Move{world::Move::Kind::unflag, {9, 9}}));
  EXPECT_EQ(click(Click::open, {6, 5}, true), Intent(PlaceMarker{{6, 5}}));
}

}  // namespace
}  // namespace isosweep::view
