#include "client/ui/text/caret.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace isosweep::ui {

float caret_x(std::span<const CharacterPlace> places, std::size_t offset) {
  float x = places.empty() ? 0 : places.front().start;
  for (const CharacterPlace& place : places) {
    if (place.offset < offset) x = place.end;
  }
  return std::round(x);
}

std::size_t characters_before(std::span<const CharacterPlace> places, float x) {
  std::size_t count = 0;
  float least = std::numeric_limits<float>::max();
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto [left, right] = std::minmax(places[i].start, places[i].end);
    const float distance = std::max(left - x, x - right);
    if (distance >= least) continue;
    least = distance;
    count = std::abs(x - places[i].start) < std::abs(x - places[i].end) ? i : i + 1;
  }
  return count;
}

std::vector<std::pair<float, float>> stretches(std::span<const CharacterPlace> places, std::size_t from,
                                               std::size_t to) {
  std::vector<std::pair<float, float>> boxes;
  for (const CharacterPlace& place : places) {
    if (place.offset >= from && place.offset < to)
      boxes.emplace_back(std::round(std::min(place.start, place.end)), std::round(std::max(place.start, place.end)));
  }
  std::sort(boxes.begin(), boxes.end());
  std::vector<std::pair<float, float>> joined;
  for (const auto& box : boxes) {
    if (joined.empty() || box.first > joined.back().second + 1) joined.push_back(box);
    joined.back().second = std::max(joined.back().second, box.second);
  }
  return joined;
}

}  // namespace isosweep::ui
