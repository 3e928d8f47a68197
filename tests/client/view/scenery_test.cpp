#include <gtest/gtest.h>

#include <random>
#include <set>

#include "client/view/camera/interest.hpp"
#include "client/view/input/intent.hpp"
#include "client/view/scenery/scenery_layer.hpp"
#include "client/view/scenery/village.hpp"
#include "client/world/tiles.hpp"
#include "client/world/unfinished.hpp"
#include "common/board/mine_layout.hpp"
#include "tests/support/random_boards.hpp"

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

Land land_of(const world::Replica& replica, world::TimePoint now = dawn) {
  Land land;
  Damage unused;
  land.refresh(replica, {replica.game().size().rect(), now}, unused);
  return land;
}

std::vector<Placed> props_of(const world::Replica& replica, TilePos sector, const Land& land) {
  return standing_props(plan_sector(Terrain(replica), sector), sector, land, replica);
}

std::vector<Placed> props_of(const world::Replica& replica, TilePos sector, world::TimePoint now = dawn) {
  return props_of(replica, sector, land_of(replica, now));
}

// Shows these tiles as they are once played right.
proto::Patch solved(const MineLayout& layout, TileRect tiles) {
  proto::Patch patch{tiles, ""};
  for_each_tile(tiles, [&](TilePos tile) {
    patch.cells += to_symbol(layout.is_mine(tile) ? Cell::flagged : number_cell(layout.adjacent_mines(tile)));
  });
  return patch;
}

// Its cleared sectors are all zeros.
world::Replica cleared_expedition(BoardSize board, const std::string& sectors) {
  world::Replica replica = expedition_with(board, sectors);
  const TileRect grid = block_grid(board, sector_side);
  for_each_tile(grid, [&](TilePos sector) {
    if (sectors[grid.index(sector)] != '-')
      replica.apply(proto::Update{.tiles = {{world::tiles_of_sector(board, sector), "0"}}});
  });
  return replica;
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
TEST(Scenery, NeverHidesATileInPlayAndKeepsEveryFlagThatCanBeLifted) {
  std::mt19937 random(15);
  int checked = 0;
  for (int round = 0; round < 12; ++round) {
    MineLayout layout({testing::between(random, 20, 70), testing::between(random, 20, 60)});
    const BoardSize board = layout.size();
    for_each_tile(board.rect(), [&](TilePos tile) { layout.set(tile, random() % 6 == 0); });
    const TileRect sectors = squares_holding(board.rect(), sector_side);
    std::string symbols;
    proto::Update update;
    for_each_tile(sectors, [&](TilePos sector) {
      symbols += "--aAB"[random() % 5];
      if (symbols.back() != '-') update.tiles.push_back(solved(layout, world::tiles_of_sector(board, sector)));
      update.tiles.push_back(
          solved(layout, intersection(rect_of(testing::random_tile(random, board)).grown(5), board.rect())));
    });
    world::Replica replica = expedition_with(board, symbols);
    replica.apply(update, dawn);
    const Land land = land_of(replica);
    const VisibleArea cells = replica.area(board.rect().grown(2));

    std::set<TilePos> marked;
    for_each_tile(sectors.grown(1), [&](TilePos sector) {
      for (const Placed& placed : props_of(replica, sector, land)) {
        const double reach = reach_of(placed.prop) * placed.scale - 1e-6;
        const TileRect hidden = bounding(rect_of(tile_at(placed.at - GridPoint{reach, reach})),
                                         rect_of(tile_at(placed.at + GridPoint{reach, reach})));
        for_each_tile(intersection(hidden, board.rect()), [&](TilePos tile) {
          ASSERT_GT(land.depth(tile), 0) << round << ": " << placed.at.x << ' ' << placed.at.y;
        });
        if (placed.prop == Prop::cairn || placed.prop == Prop::sapling) marked.insert(tile_at(placed.at));
        ++checked;
      }
    });
    for_each_tile(board.rect(), [&](TilePos tile) {
      if (world::is_in_play(cells, board, tile)) {
        EXPECT_EQ(land.depth(tile), 0);
      }
      if (is_number(cells[tile])) {
        EXPECT_EQ(land.depth(tile) > 0, world::is_finished_number(cells, board, tile));
      }
      const bool liftable =
          cells[tile] == Cell::flagged && symbols[sectors.index({tile.x / sector_side, tile.y / sector_side})] == '-';
      EXPECT_TRUE(!liftable || land.depth(tile) == 0 || marked.contains(tile));
    });
  }
  EXPECT_GT(checked, 1000);
}

TEST(Scenery, SettlesByWhatIsPublicAndGivesItBack) {
  world::Replica replica = expedition_with({40, 5}, "-");
  replica.apply(proto::Update{.tiles = {{{13, 0, 5, 5},
                                         "00000"
                                         "01110"
                                         "01F10"
                                         "01110"
                                         "00000"},
                                        {{0, 0, 13, 5}, "0"},
                                        {{18, 0, 4, 5}, "0"}}});
  Land land;
  Damage damage;
  land.refresh(replica, {{0, 0, 40, 5}}, damage);
  std::vector<int> depths;
  for (int x = 15; x < 28; ++x) depths.push_back(land.depth({x, 2}));
  EXPECT_EQ(depths, (std::vector{5, 5, 4, 3, 2, 1, 0, 0, -1, -2, -3, -4, -5}));

  damage.clear();
  land.refresh(replica, {{0, 0, 40, 5}}, damage);
  EXPECT_TRUE(damage.empty());
  replica.apply(proto::Update{.tiles = {{{15, 2, 1, 1}, "#"}}});
  land.refresh(replica, {{0, 0, 40, 5}}, damage);
  EXPECT_EQ(land.depth({16, 2}), 0) << "also across a sector's border";
  EXPECT_TRUE(std::any_of(damage.begin(), damage.end(), [](TileRect tiles) { return tiles.contains({17, 2}); }));

  const std::array argued{TilePos{3, 3}};
  land.refresh(replica, {.tiles = {0, 0, 40, 5}, .spotlit = argued}, damage);
  EXPECT_EQ(land.depth({3, 3}), 0) << "a number that a hint names";
}

TEST(Scenery, EveryoneWhoWorkedOnASectorHasARoofInIt) {
  for (int width = 48; width < 64; ++width) {
    world::Replica replica = cleared_expedition({width, 48}, width == 48 ? "----a----" : "-----a------");
    replica.apply(proto::Update{.villages = {{{1, 1}, {1, 2, 3, 4, 5, 6, 7, 8}}}});
    std::set<int> roofs;
    for (const Placed& placed : props_of(replica, {1, 1})) {
      if (placed.prop >= Prop::cottage && placed.prop <= Prop::town_house) roofs.insert(placed.color);
    }
    EXPECT_EQ(roofs.size(), 8U) << width;
  }
}

TEST(Scenery, AllPropsFitTheirAtlasInAnyOrder) {
  std::vector<TileRect> sprites;
  for (std::size_t index = 0; index < static_cast<std::size_t>(Prop::lighthouse); ++index) {
    const PropSprites painted = paint_prop(static_cast<Prop>(index), 1);
    for (const Canvas* canvas : {&painted.body, &painted.livery}) sprites.push_back(canvas->painted().grown(2));
  }
  // Each shelf is at worst as tall as the tallest, and loses the widest at its end.
  int widths = 0;
  TileRect largest;
  for (const TileRect sprite : sprites) {
    widths += sprite.width;
    largest = bounding(largest, {0, 0, sprite.width, sprite.height});
  }
  const int side = static_cast<int>(SceneryLayer::atlas_side);
  EXPECT_LE((widths / (side - largest.width) + 1) * largest.height, side);
}

TEST(Scenery, APerfectSectorHasALandmarkEvenAloneAndOthersKeepTheirCraters) {
  for (int width = 48; width < 64; ++width) {
    const std::string columns = width == 48 ? "" : "-";
    const auto alone = [&](char symbol) {
      std::string sectors(9 + 3 * columns.size(), '-');
      sectors[4 + columns.size()] = symbol;
      return cleared_expedition({width, 48}, sectors);
    };
    EXPECT_EQ(count_of(props_of(alone('C'), {1, 1}), Prop::windmill, Prop::chapel), 1) << width;
    world::Replica blasted = alone('c');
    blasted.apply(proto::Update{.tiles = {{{19, 19, 3, 3}, "1111*1111"}}});
    EXPECT_EQ(count_of(props_of(blasted, {1, 1}), Prop::windmill, Prop::chapel), 0) << width;
    EXPECT_EQ(count_of(props_of(blasted, {1, 1}), Prop::crater, Prop::crater), 1) << width;
  }
}

TEST(Scenery, BloomsForThoseWhoWatchAndEndsAsALateJoinerSeesIt) {
  world::Replica watcher = cleared_expedition({32, 16}, "A-");
  watcher.apply(proto::Update{.tiles = {{{16, 0, 16, 16}, "0"}}});
  const std::vector<Placed> neighbour_before = props_of(watcher, {0, 0});
  watcher.apply(proto::Update{.events = {proto::SectorCleared{1, {1, 0}, true}}}, dawn);
  const world::Replica late = cleared_expedition({32, 16}, "AA");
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
  EXPECT_FALSE(land_of(replica).is_built_over({4, 4}));
  replica.apply(proto::Update{.game = proto::GameChange{.phase = Phase::won}, .tiles = {{{0, 0, 9, 9}, "0"}}});
  const Land land = land_of(replica);
  for_each_tile({0, 0, 9, 9}, [&](TilePos tile) { EXPECT_TRUE(land.is_built_over(tile)); });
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
