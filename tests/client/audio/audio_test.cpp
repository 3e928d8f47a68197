#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "client/audio/sound.hpp"

namespace isosweep::audio {
namespace {

TEST(Sounds, AreAudibleDistinctAndFreeOfPopsAndClipping) {
  std::set<std::vector<std::int16_t>> distinct;
  for (int number = 0; number < sound_count; ++number) {
    const auto samples = synthesise(static_cast<Sound>(number));
    const int peak = *std::max_element(samples.begin(), samples.end());
    EXPECT_GT(peak, 2'000) << number;
    EXPECT_LT(peak, 28'000) << number;
    EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 20) << number;
    EXPECT_LT(samples.size(), 2U * sample_rate) << number;
    distinct.insert(samples);
  }
  EXPECT_EQ(distinct.size(), sound_count);
}

}  // namespace
}  // namespace isosweep::audio
