#pragma once

#include "common/game/state.hpp"

// What a mine costs in an expedition: a freeze that doubles with each recent hit.
namespace isosweep::game {

inline constexpr std::chrono::seconds shortest_freeze{3};
inline constexpr std::chrono::seconds longest_freeze{120};
inline constexpr int most_recent_hits = 6;
// After a thaw, one hit stops being recent in each such time.
inline constexpr std::chrono::minutes time_to_forgive_a_hit{2};

inline int recent_hits(const Player& player, TimePoint now) {
  const auto forgiven = (std::max(now, player.frozen_until) - player.frozen_until) / time_to_forgive_a_hit;
  return forgiven >= player.recent_hits ? 0 : player.recent_hits - static_cast<int>(forgiven);
}

// The room may ask for a longer `first` freeze. The mines of one chord count as one hit.
inline void freeze_for_longer(Player& player, TimePoint now, std::chrono::seconds first) {
  if (player.frozen_until > now) return;
  const int earlier = std::min(recent_hits(player, now), most_recent_hits);
  player.frozen_until = now + std::min(std::max(first, shortest_freeze) * (1 << earlier), longest_freeze);
  player.recent_hits = std::min(earlier + 1, most_recent_hits);
}

// Whether the heir would be worse off for inheriting.
inline bool has_more_to_serve(const Player& other, const Player& heir, TimePoint now) {
  return other.frozen_until > std::max(now, heir.frozen_until) || recent_hits(other, now) > recent_hits(heir, now);
}

inline void inherit(Player& heir, const Player& other, TimePoint now) {
  heir.recent_hits = std::max(recent_hits(heir, now), recent_hits(other, now));
  heir.frozen_until = std::max({heir.frozen_until, other.frozen_until, now});
}

}  // namespace isosweep::game
