#pragma once

#include <string>

#include "client/settings/translations.hpp"
#include "client/view/camera/space.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

// "Wrenford Light", or a monument's given name.
std::string site_name(const settings::Translations& texts, const proto::SiteInfo& site);
const char* icon_of(SiteKind kind);

// To the nearest five, so that it seldom changes as the view moves.
int tiles_to_sector(BoardSize board, view::GridPoint from, TilePos sector);
// "Wrenford Light · 55 tiles". The team must have a goal.
std::string goal_text(const settings::Translations& texts, const world::Replica& replica, view::GridPoint from);

// The pin on that tile, or else how its sector stands.
std::string place_text(const settings::Translations& texts, const world::Replica& replica, TilePos tile);

}  // namespace isosweep::screens
