#pragma once

#include <optional>
#include <vector>

#include "client/world/replica.hpp"

namespace isosweep::screens {

// Keeps the last unfinished places of a game for the map, and leads from one place to the next.
class PlaceFinder {
 public:
  explicit PlaceFinder(const world::Replica& replica) : replica_(replica) {}

  void update(world::TimePoint now, TilePos from);
  // While much is left it is empty, or has the middles of an expedition's nearly cleared sectors.
  [[nodiscard]] const std::vector<TilePos>& last_places() const { return last_places_; }

  // The nearest place that was not shown lately, those in nearly cleared sectors first. After the last it starts over.
  std::optional<TilePos> next(TilePos from, TileRect view);
  // A place outside the view is known only roughly. Returns the exact one, once, when its tiles have arrived.
  std::optional<TilePos> refined();
  void stop_refining() { rough_.reset(); }

 private:
  struct Rough {
    TilePos place;
    world::Revision found_at = 0;
  };

  const world::Replica& replica_;
  std::vector<TilePos> last_places_;
  std::vector<TilePos> shown_;
  std::optional<Rough> rough_;
  world::Revision board_ = 0;
  world::Revision searched_ = 0;
  world::TimePoint next_search_;
};

}  // namespace isosweep::screens
