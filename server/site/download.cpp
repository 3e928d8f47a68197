#include "server/site/download.hpp"

#include "common/text/ascii.hpp"
#include "common/text/trim.hpp"

namespace isosweep::server_site {

bool accepts(std::string_view header, std::string_view item) {
  const std::string folded = lower_case(header) + ",";
  for (std::string_view rest = folded; !rest.empty(); rest.remove_prefix(rest.find(',') + 1)) {
    const std::string_view entry = rest.substr(0, rest.find(','));
    if (trimmed(entry.substr(0, entry.find(';'))) != item) continue;
    const std::size_t weight = entry.find("q=");
    return weight == std::string_view::npos || entry.find_first_of("123456789", weight) != std::string_view::npos;
  }
  return false;
}

bool DownloadLimiter::allow(const std::string& address, std::size_t bytes, core::Instant now) {
  if (now >= next_sweep_) {
    std::erase_if(buckets_, [now](const auto& entry) { return entry.second.full_at() <= now; });
    next_sweep_ = now + std::chrono::seconds(10);
  }
  return buckets_[address].spend(now, static_cast<double>(std::max(bytes, least_download_bytes)));
}

}  // namespace isosweep::server_site
