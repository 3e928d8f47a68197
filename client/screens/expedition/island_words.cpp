#include "client/screens/expedition/island_words.hpp"

#include <array>
#include <cmath>

#include "client/screens/game/phrases.hpp"
#include "client/ui/text/direction.hpp"
#include "client/world/sectors.hpp"
#include "proto/enum_names.hpp"

namespace isosweep::screens {
namespace {

// The roofs show the same, but only by their colours.
std::string builders_text(const settings::Translations& texts, const world::Replica& replica,
                          const proto::Village& village) {
  constexpr int most_names = 3;
  const std::string finisher = texts.get("island.finished_by", {{"name", name_or_someone(texts, village.name)}});
  std::string names;
  int others = 0;
  for (const PlayerId player : village.crew) {
    if (player == village.finisher || ++others > most_names) continue;
    names += (names.empty() ? "" : ", ") + ui::isolated(name_or_someone(texts, replica.name_of(player)));
  }
  if (others > most_names) names += " +" + std::to_string(others - most_names);
  return others == 0 ? finisher : finisher + " · " + texts.get("island.built_with", {{"names", names}});
}

}  // namespace

std::string site_name(const settings::Translations& texts, const proto::SiteInfo& site) {
  return site.named ? site.name
                    : texts.get("island.site." + std::string(proto::name_of(site.kind)), {{"name", site.name}});
}

const char* icon_of(SiteKind kind) {
  return std::array{"lighthouse", "tent", "column"}.at(static_cast<std::size_t>(kind));
}

int tiles_to_sector(BoardSize board, view::GridPoint from, TilePos sector) {
  return 5 *
         static_cast<int>(std::lround((view::centre_of(world::tiles_of_sector(board, sector)) - from).length() / 5));
}

std::string goal_text(const settings::Translations& texts, const world::Replica& replica, view::GridPoint from) {
  const TilePos goal = replica.island().goal.value();
  const std::string name = site_name(texts, *replica.island().site(goal));
  const int distance = tiles_to_sector(replica.game().size(), from, goal);
  return distance <= sector_side / 2 ? name
                                     : ui::isolated(name) + " · " + texts.get("island.distance", {{"count", distance}});
}

std::string place_text(const settings::Translations& texts, const world::Replica& replica, TilePos tile) {
  constexpr std::array regions{"meadow", "heath", "forest", "hills", "mountains"};
  const world::Island& island = replica.island();
  if (const proto::PinInfo* pin = island.pin(tile); pin != nullptr && !replica.chat_hidden(pin->player))
    return speech_text(name_or_someone(texts, pin->name), pin->text);
  const TilePos sector{tile.x / sector_side, tile.y / sector_side};
  std::string region = texts.get(island.landscape.has_regions()
                                     ? std::string("island.region.") +
                                           regions.at(static_cast<std::size_t>(island.landscape.region(sector)))
                                     : "island.region.any");
  if (world::Sectors(replica.entities(), false).at(tile).cleared) {
    const proto::Village* village = island.village(sector);
    const bool has_finisher = village != nullptr && village->finisher != nobody;
    return region + " · " + (has_finisher ? builders_text(texts, replica, *village) : texts.get("island.cleared"));
  }
  // From afar the replica lacks the tiles.
  if (!replica.entities().resource<world::Tiles>().view.contains(tile)) return region;
  const int left = world::covered_tiles_in(replica, sector);
  return region + " · " + texts.get(left > 0 ? "island.left" : "island.wrong_flag", {{"count", left}});
}

}  // namespace isosweep::screens
