#include "tests/bench/players/tally.hpp"

#include <algorithm>
#include <cmath>

namespace isosweep::bench {

double Durations::quantile_ms(double share) const {
  if (ms_.empty()) return 0;
  std::vector<float> samples = ms_;
  const auto rank = static_cast<std::ptrdiff_t>(std::ceil(share * static_cast<double>(samples.size())));
  const auto place = samples.begin() + std::max<std::ptrdiff_t>(rank - 1, 0);
  std::nth_element(samples.begin(), place, samples.end());
  return *place;
}

}  // namespace isosweep::bench
