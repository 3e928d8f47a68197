#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/board/play.hpp"
#include "common/board/rules.hpp"

namespace isosweep::proto {

using RequestId = std::int64_t;
// Numbers one player's moves in one room, from 1.
using Seq = std::int64_t;

// A request's `type`, in a form that can be a template's argument.
struct TypeName {
  char text[16]{};

  constexpr TypeName(const char* name) { std::copy_n(name, std::string_view(name).size(), text); }
};

// The shapes that several requests share.

template <TypeName name>
struct BareRequest {
  static constexpr std::string_view type = name.text;

  friend bool operator==(const BareRequest&, const BareRequest&) = default;
};

template <TypeName name>
struct TileRequest {
  static constexpr std::string_view type = name.text;
  TilePos tile;

  friend bool operator==(const TileRequest&, const TileRequest&) = default;
};

template <TypeName name>
struct PlayerRequest {
  static constexpr std::string_view type = name.text;
  PlayerId player = nobody;

  friend bool operator==(const PlayerRequest&, const PlayerRequest&) = default;
};

}  // namespace isosweep::proto
