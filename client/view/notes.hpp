#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/board/play.hpp"

namespace isosweep::view {

// What is drawn over the tiles to explain them.
struct Notes {
  TileRect region{};               // where to look
  std::vector<TilePos> numbers{};  // lettered, in this order
  std::vector<TilePos> shared{};
  std::vector<TilePos> supposed_mines{};
  std::vector<TilePos> supposed_safe{};
  std::vector<TilePos> mines{};  // for certain
  std::vector<TilePos> safe{};
  std::vector<std::pair<TilePos, double>> odds{};

  std::optional<TilePos> subject{};  // the tile that it is all about
  HintAdvice advice = HintAdvice::guess;
  std::string label{};  // of the subject, or else of the region

  friend bool operator==(const Notes&, const Notes&) = default;
};

constexpr char letter_of(std::size_t number) { return static_cast<char>('A' + number % 26); }

}  // namespace isosweep::view
