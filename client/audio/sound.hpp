#pragma once

#include <cstdint>
#include <vector>

namespace isosweep::audio {

enum class Sound : std::uint8_t {
  reveal,
  flood,
  flag,
  unflag,
  mine,
  win,
  lose,
  chat,
  marker,
  hint,
  sector,
  milestone,
  landing,
  countdown,
  go,
  click
};
inline constexpr int sound_count = static_cast<int>(Sound::click) + 1;

inline constexpr int sample_rate = 44'100;

// One channel; the same samples every time.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace isosweep::audio
