#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/board/landscape.hpp"
#include "common/board/play.hpp"
#include "proto/request_shapes.hpp"

// The requests and the parts of updates that only an expedition has. Sectors are counted in sectors.
namespace isosweep::proto {

// Spends a landing on an untouched sector.
struct Land {
  static constexpr std::string_view type = "land";
  TilePos sector;

  friend bool operator==(Land, Land) = default;
};

// Makes a site the team's goal, or ends its being that.
struct SetGoal {
  static constexpr std::string_view type = "goal";
  TilePos sector;
  bool on = true;

  friend bool operator==(SetGoal, SetGoal) = default;
};

struct PlacePin {
  static constexpr std::string_view type = "pin";
  TilePos tile;
  std::string text{};

  friend bool operator==(const PlacePin&, const PlacePin&) = default;
};

// For its author and for hosts.
using Unpin = TileRequest<"unpin">;

// For a ruin's finisher. An empty name takes the given one away, which a host may do too.
struct NameMonument {
  static constexpr std::string_view type = "name";
  TilePos sector;
  std::string name{};

  friend bool operator==(const NameMonument&, const NameMonument&) = default;
};

struct SiteInfo {
  TilePos sector{};
  SiteKind kind = SiteKind::camp;
  std::string name{};
  bool cleared = false;
  bool goal = false;
  bool named = false;       // a player gave it that name
  PlayerId namer = nobody;  // of a cleared ruin: who may name it, or `nobody` if anyone may

  friend bool operator==(const SiteInfo&, const SiteInfo&) = default;
};

// A sector that players have cleared.
struct Village {
  TilePos sector;
  std::vector<PlayerId> crew{};  // who did most comes first
  PlayerId finisher = nobody;
  std::string name{};  // the finisher's

  friend bool operator==(const Village&, const Village&) = default;
};

struct PinInfo {
  PlayerId player = nobody;
  TilePos tile;
  std::string text{};
  std::string name{};  // the player's

  friend bool operator==(const PinInfo&, const PinInfo&) = default;
};

}  // namespace isosweep::proto
