#pragma once

#include <optional>
#include <string>

#include "client/screens/context.hpp"
#include "client/screens/speech/spoken_grid.hpp"
#include "client/view/notes.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

// A board in words.
class Narrator {
 public:
  Narrator(Context& context, const world::Replica& replica) : context_(context), replica_(replica) {}

  // The few rows and columns around the cursor, or without one around the middle.
  [[nodiscard]] SpokenGrid grid(std::optional<TilePos> cursor) const;

  void tell_neighbours(TilePos tile) const;
  void tell_status() const;
  // Where the tiles are that an argument points at.
  void tell_places(const view::Notes& notes) const;
  // The player has acted there, and is told what comes of it.
  void await_move(TilePos tile);
  void update(Clock::time_point now);

 private:
  struct Awaited {
    TilePos tile;
    Cell cell = Cell::covered;
    int revealed = 0;
    Clock::time_point until{};
  };

  [[nodiscard]] std::string tile_text(TilePos tile) const;
  [[nodiscard]] std::string place_text(TilePos tile) const;

  Context& context_;
  const world::Replica& replica_;
  std::optional<Awaited> awaited_;
  int told_revealed_ = 0;
  Clock::time_point next_summary_;
};

}  // namespace isosweep::screens
