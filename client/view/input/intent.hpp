#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "client/view/input/gestures.hpp"
#include "client/world/move.hpp"
#include "client/world/replica.hpp"

// What a click on a tile means. That is settled by what the player saw as the button went down; whatever happens
// before it comes up can call the click off, and never makes another action of it.
namespace isosweep::view {

// The player's part in a click's meaning.
struct Stance {
  bool can_move = false;
  bool marking = false;       // the marker tool is on, or Ctrl is held
  bool readable = true;       // tiles are large enough to play on
  bool number_flags = false;  // a click on a number flags its neighbours when they must all be mines
  bool tap_flags = false;     // a tap and a long press change places
};

// All that a click's meaning depends on, at one moment.
struct Sight {
  TilePos tile;
  Stance stance{};
  world::Revision board = 0;  // differs after a new game or a reconnection
  Cell cell = Cell::covered;
  std::optional<Cell> former{};  // what it showed until a teammate changed it a moment ago
  unsigned flags_around = 0;     // a bit for each neighbour that a chord takes for a mine
  std::vector<TilePos> covered_around{};
  bool question_mark = false;
  bool out_of_reach = false;  // in an expedition, no number touches it
};

Sight sight_of(const world::Replica& replica, TilePos tile, Stance stance, world::TimePoint now);

struct PlaceMarker {
  TilePos tile;

  friend bool operator==(PlaceMarker, PlaceMarker) = default;
};

struct ZoomIn {
  TilePos tile;

  friend bool operator==(ZoomIn, ZoomIn) = default;
};

struct FlagAll {
  std::vector<TilePos> tiles;

  friend bool operator==(const FlagAll&, const FlagAll&) = default;
};

struct EraseQuestionMark {
  TilePos tile;

  friend bool operator==(EraseQuestionMark, EraseQuestionMark) = default;
};

// In an expedition, the tile touches no number. Nothing is sent.
struct OutOfReach {
  friend bool operator==(OutOfReach, OutOfReach) = default;
};

// A press on a teammate's lantern.
struct AskHolder {
  TilePos tile;

  friend bool operator==(AskHolder, AskHolder) = default;
};

using Intent =
    std::variant<std::monostate, world::Move, FlagAll, EraseQuestionMark, PlaceMarker, ZoomIn, OutOfReach, AskHolder>;

// Both sights are of the pressed tile. For a key they are the same.
Intent intent_of(Click click, const Sight& at_press, const Sight& at_release);

}  // namespace isosweep::view
