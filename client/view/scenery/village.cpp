#include "client/view/scenery/village.hpp"

#include "client/view/paint/scatter.hpp"

namespace isosweep::view {
namespace {

class Planner {
 public:
  Planner(const Terrain& terrain, TilePos sector)
      : board_(terrain.board()),
        terrain_(terrain),
        sector_(sector),
        square_(tiles_of(rect_of(sector), sector_side)),
        tiles_(intersection(square_, board_.rect())) {}

  Plan plan() {
    if (!tiles_.empty()) {
      found_village();
      lay_roads();
      build_houses();
      sow_fields();
    }
    for_each_tile(square_, [this](TilePos tile) { grow_green(tile); });
    for_each_tile(tiles_, [this](TilePos tile) { grow_wild(tile); });
    return std::move(plan_);
  }

 private:
  double chance() { return scatter(sector_.x * 131 + draws_++, sector_.y * 977 + terrain_.seed()); }
  [[nodiscard]] double dryness(GridPoint point) const { return std::abs(terrain_.river(point)); }

  // On the driest of a few places, far enough from the sector's borders for a landmark.
  void found_village() {
    centre_ = centre_of(tiles_);
    double best = -1;
    for (int attempt = 0; attempt < 8 && best < 4 && !has_site_; ++attempt) {
      const GridPoint place = centre_of(tiles_) + GridPoint{(chance() - 0.5) * std::max(tiles_.width - 13, 0),
                                                            (chance() - 0.5) * std::max(tiles_.height - 13, 0)};
      if (dryness(place) <= best) continue;
      best = dryness(place);
      centre_ = place;
    }
    if (!has_site_) plan_.props.push_back({Prop::well, centre_});
    plan_.landmark = static_cast<Prop>(static_cast<int>(Prop::windmill) + static_cast<int>(3 * chance()));
    claimed_.emplace_back(centre_, has_site_ ? 2.1 : 1.7);
  }

  // Neighbours agree on whether and where a road crosses their border, because both ask about the same edge.
  void lay_roads() {
    for (const TilePos way : {TilePos{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const TilePos edge{2 * sector_.x + way.x, 2 * sector_.y + way.y};
      const bool leads_on =
          overlap(tiles_of(rect_of({sector_.x + way.x, sector_.y + way.y}), sector_side), board_.rect());
      const bool paved = leads_on && scatter(edge.x, edge.y) < 0.62;
      const double aside = 0.5 * (scatter(edge.y, edge.x + 5) - 0.5);
      const GridPoint gate = centre_of(tiles_) + GridPoint{tiles_.width * (way.x == 0 ? aside : way.x / 2.0),
                                                           tiles_.height * (way.y == 0 ? aside : way.y / 2.0)};
      const GridPoint span = gate - centre_;
      constexpr int pieces = 10;
      GridPoint from = centre_;
      for (int piece = 1; piece <= (paved ? pieces : 3); ++piece) {
        // Straight through the village, and then it bends towards the gate.
        const double share = 1.0 * piece / pieces;
        const double out = std::max(0.0, (share - 0.3) / 0.7);
        const double bend = out * out * (3 - 2 * out);
        const GridPoint to =
            centre_ + GridPoint{span.x * (way.x == 0 ? bend : share), span.y * (way.y == 0 ? bend : share)};
        const bool bridge = dryness((from + to) * 0.5) < 1.25;
        if (bridge && !paved) break;
        plan_.strips.push_back({from, to, bridge ? 0.7 : 0.58, gfx::rgb(bridge ? 0xa87848 : 0xe6d4a4)});
        claimed_.emplace_back(to, 0.55);
        from = to;
      }
    }
  }

  // The inner lots are enough for any crew, and are built on even in a river.
  void build_houses() {
    const double size = 0.3 + 0.5 * chance();
    for (const GridPoint lot : {GridPoint{2.8, 1.2}, {1.2, 2.8}, {4.5, 1.3}, {1.3, 4.5}, {3.4, 3.4}}) {
      for (const GridPoint side : {GridPoint{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        const GridPoint at =
            centre_ + GridPoint{lot.x * side.x + 0.3 * (chance() - 0.5), lot.y * side.y + 0.3 * (chance() - 0.5)};
        const bool inner = lot.length() < 3.5;
        if (inner ? !is_inside(at, 0.9) : chance() > size || !is_free(at, 0.45) || dryness(at) < 1.9) continue;
        const Prop cottage = lot.x > lot.y ? Prop::cottage : Prop::turned_cottage;
        plan_.props.push_back({chance() < 0.25 ? Prop::town_house : cottage, at});
        claimed_.emplace_back(at, 1);
      }
    }
  }

  void sow_fields() {
    constexpr std::array<std::array<std::uint32_t, 2>, 3> crops{
        {{0xf0d060, 0xd8ac48}, {0xb4d45c, 0x8a7848}, {0xf4dc84, 0xe0bc58}}};
    for (int attempt = 0; attempt < 20; ++attempt) {
      const GridPoint at = centre_ + GridPoint{chance() - 0.5, chance() - 0.5} * 12;
      const auto& crop = crops[static_cast<std::size_t>(3 * chance())];
      const GridPoint along = chance() < 0.5 ? GridPoint{1, 0} : GridPoint{0, 1};
      const GridPoint across{along.y, along.x};
      bool fits = is_free(at, 1.45) && terrain_.woods(at) < 0.62;
      for (const GridPoint corner : {GridPoint{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        fits = fits && terrain_.river(at + corner * 1.2) * (terrain_.river(at) < 0 ? -1 : 1) > 1.5;
      }
      if (!fits) continue;
      for (int row = 0; row < 9; ++row) {
        const GridPoint middle = at + across * (0.25 * (row - 4));
        plan_.strips.push_back(
            {middle - along * 1.25, middle + along * 1.25, 0.36, gfx::rgb(crop[static_cast<std::size_t>(row % 2)])});
      }
      claimed_.emplace_back(at, 1.6);
    }
  }

  void grow_wild(TilePos tile) {
    const double roll = scatter(tile.x + terrain_.seed(), tile.y - 3001);
    if (roll > 0.42) return;
    const GridPoint at =
        centre_of(tile) + GridPoint{scatter(tile.y, tile.x + 401) - 0.5, scatter(tile.y, tile.x - 401) - 0.5} * 0.9;
    const double dry = dryness(at);
    const Region region = terrain_.region(at);
    const double size = 0.62 + 0.38 * scatter(tile.y + 77, tile.x);
    const auto plant = [&](Prop prop, double share) {
      if (roll >= share || dry < 1.2 + reach_of(prop) / 2) return false;
      const bool hides_site = has_site_ && (at - centre_).length() < 2.5 + 1.3 * reach_of(prop);
      if (!hides_site) plan_.wild.push_back({prop, at, size});
      return true;
    };
    const double thicket = noise(at, 5, terrain_.seed() + 2);
    if (region == Region::mountains && plant(Prop::peak, 0.11)) return;
    if (region == Region::hills && plant(Prop::mound, 0.07)) return;
    if (region == Region::forest && plant(thicket < 0.3 ? Prop::oak : Prop::pine, 0.1 + 0.32 * thicket)) return;
    if (region == Region::heath && plant(Prop::heather, 0.3 * thicket)) return;
    if (region == Region::meadow && plant(Prop::tuft, 0.16 * thicket)) return;
    if (region >= Region::hills) plant(Prop::rock, 0.13);
  }

  void grow_green(TilePos tile) {
    const double roll = scatter(tile.x + 7001 + terrain_.seed(), tile.y);
    if (roll > 0.66) return;
    const GridPoint at =
        centre_of(tile) + GridPoint{scatter(tile.x, tile.y + 9001) - 0.5, scatter(tile.x, tile.y - 9001) - 0.5} * 0.8;
    const bool on_board = board_.contains(tile);
    if (!on_board && terrain_.off_cliff(at) * terrain_.unit() > -0.45) return;
    if (std::any_of(claimed_.begin(), claimed_.end(), [&](const auto& claim) { return within(claim, at, 0.25); }))
      return;
    const double kind = scatter(tile.x - 5003, tile.y);
    if (const double dry = dryness(at); dry < 1.5) {
      if (on_board && dry < 0.3 && roll < 0.03) plan_.props.push_back({Prop::boat, at});
      return;
    }
    const double woods = terrain_.woods(at);
    // A tree on the coast must not lean over the board.
    const bool has_room = on_board || terrain_.off_board(at) > 1.3;
    if (has_room && roll < std::clamp((woods - 0.48) * 2.6, on_board ? 0.025 : 0.2, 0.66)) {
      const bool conifers = noise(at, 17, 3) + 0.3 * kind > 0.72;
      const Prop bright = noise(at, 29, 4) < 0.5 ? Prop::blossom : Prop::maple;
      const Prop broadleaf = kind < (woods < 0.6 ? 0.3 : 0.06) ? bright : kind < 0.78 ? Prop::oak : Prop::poplar;
      plan_.props.push_back({conifers ? Prop::pine : broadleaf, at, 0.74 + 0.26 * scatter(tile.y, tile.x)});
    } else if (roll > (on_board ? 0.52 : 0.3)) {
      const Prop open = kind < 0.84 ? Prop::flowers : Prop::sheep;
      plan_.props.push_back({kind < 0.07 ? Prop::rock : woods > 0.55 || kind < 0.3 ? Prop::bush : open, at});
    }
  }

  static bool within(const std::pair<GridPoint, double>& claim, GridPoint point, double radius) {
    const GridPoint away = point - claim.first;
    return away.x * away.x + away.y * away.y < (claim.second + radius) * (claim.second + radius);
  }

  [[nodiscard]] bool is_inside(GridPoint point, double radius) const {
    const GridPoint away = point - centre_of(tiles_);
    return std::abs(away.x) + radius < tiles_.width / 2.0 && std::abs(away.y) + radius < tiles_.height / 2.0;
  }

  [[nodiscard]] bool is_free(GridPoint point, double radius) const {
    return is_inside(point, radius) && std::none_of(claimed_.begin(), claimed_.end(),
                                                    [&](const auto& claim) { return within(claim, point, radius); });
  }

  BoardSize board_;
  const Terrain& terrain_;
  TilePos sector_;
  TileRect square_;
  TileRect tiles_;  // those of the square that are on the board
  bool has_site_ = terrain_.landscape().site(sector_) != nullptr;
  GridPoint centre_;
  int draws_ = 0;
  std::vector<std::pair<GridPoint, double>> claimed_;  // circles
  Plan plan_;
};

// From 0 to 1.
double growth_at(const Land& land, GridPoint point, double needed) {
  const double room = land.clearance(point, Land::Blooms::over);
  if (room < needed) return 0;
  const double now = land.clearance(point);
  if (now >= room || land.clearance(point, Land::Blooms::to_come) >= needed) return 1;
  const double share = std::clamp((now - needed) / std::min(2.5, Land::max_clearance - needed), 0.0, 1.0);
  return share * (2 - share);
}

// A stone stays on its own tile, so one does for a flag that is next to the play.
std::vector<Placed> settled_marks(const Terrain& terrain, TilePos sector, const Land& land,
                                  const world::Replica& replica) {
  std::vector<Placed> marks;
  const TileRect tiles = intersection(tiles_of(rect_of(sector), sector_side), terrain.board().rect());
  const world::Chunk* chunk = tiles.empty() ? nullptr : replica.chunk(chunk_of({tiles.x, tiles.y}));
  for_each_tile(chunk != nullptr ? tiles : TileRect{}, [&](TilePos tile) {
    const Cell cell = chunk->cells[tile];
    const int depth = cell > Cell::covered && !is_lantern(cell) ? land.depth(tile) : 0;
    if (depth <= 0) return;
    const GridPoint at = centre_of(tile);
    if (cell == Cell::hit_mine)
      return marks.push_back({Prop::crater, at, depth > 1 ? 1 : 0.5 / reach_of(Prop::crater)});
    if (land.is_built_over(tile)) return;
    const PlayerId owner = replica.owner(tile);
    const bool tree = depth > 1 && scatter(tile.x, tile.y + 55) < 0.8 && std::abs(terrain.river(at)) > 1.3;
    marks.push_back({tree ? Prop::sapling : Prop::cairn, at, tree ? 1.1 + 0.3 * scatter(tile.y, tile.x) : 1,
                     owner == nobody ? land.plot(sector).sector.color : replica.color_of(owner)});
  });
  return marks;
}

// Outside an expedition no sector is anybody's, so a house takes the colour of a flag that stood close by.
int color_nearby(const world::Replica& replica, const Placed& placed, TilePos sector) {
  int color = placed.color;
  for_each_tile(intersection(rect_of(tile_at(placed.at)).grown(2), tiles_of(rect_of(sector), sector_side)),
                [&](TilePos tile) {
                  if (const PlayerId owner = replica.owner(tile); owner != nobody) color = replica.color_of(owner);
                });
  return color;
}

}  // namespace

Plan plan_sector(const Terrain& terrain, TilePos sector) { return Planner(terrain, sector).plan(); }

std::vector<Placed> standing_props(const Plan& plan, TilePos sector, const Land& land, const world::Replica& replica) {
  const Terrain terrain(replica);
  const Land::Plot& plot = land.plot(sector);
  std::vector<Placed> props = settled_marks(terrain, sector, land, replica);
  const auto marks = std::ssize(props);
  std::size_t houses = 0;
  for (Placed placed : plan.props) {
    if (placed.prop == Prop::well && plot.sector.perfect) placed.prop = plan.landmark;
    const double reach = reach_of(placed.prop) * placed.scale;
    const GridPoint past = terrain.past_edges(placed.at);
    if (std::max(past.x, past.y) < reach)
      placed.scale *= plot.sector.cleared && land.room(placed.at) >= reach ? growth_at(land, placed.at, reach) : 0;
    const auto blasted = [&](const Placed& mark) {
      return mark.prop == Prop::crater && (mark.at - placed.at).length() < 0.8 + 0.6 * reach;
    };
    if (placed.scale == 0 || std::any_of(props.begin(), props.begin() + marks, blasted)) continue;
    placed.color = plot.sector.color;
    if (placed.prop > Prop::well && placed.prop < Prop::windmill && !plot.roofs.empty())
      placed.color = plot.roofs[houses++ % plot.roofs.size()];
    if (placed.prop >= Prop::boat && !replica.game().rules.traits().sectors)
      placed.color = color_nearby(replica, placed, sector);
    props.push_back(placed);
  }
  return props;
}

}  // namespace isosweep::view
