#pragma once

#include <optional>

#include "client/screens/modes/mode_panels.hpp"

namespace isosweep::screens {

// What a player can do on an island besides playing tiles. All that it refers to outlasts the HUD, so dialogs may keep
// a copy.
struct IslandActions {
  void fly_to_sector(TilePos sector) const;
  void set_goal(TilePos sector, bool on) const;
  // Each of these two has the player pick the place next.
  void take_pin() const;
  void take_landing() const;
  // Each of these two asks for the words.
  void pin(TilePos tile) const;
  void name_monument(const proto::SiteInfo& ruin) const;
  [[nodiscard]] bool may_name(const proto::SiteInfo& site) const;
  void ask(proto::RequestBody request) const { session.ask(std::move(request), {}, session.replica().game().id); }

  Context& context;
  session::Session& session;
  BoardPane& pane;
  std::optional<TileTool>& tool;
};

}  // namespace isosweep::screens
