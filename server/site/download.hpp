#pragma once

#include <chrono>
#include <unordered_map>

#include "core/runtime/token_bucket.hpp"
#include "server/site/web_root.hpp"

namespace isosweep::server_site {

// Whether a header such as Accept or Accept-Encoding names the item, other than to refuse it with q=0.
bool accepts(std::string_view header, std::string_view item);

// A reader that is slower than 4 KiB/s is given up on.
constexpr std::chrono::seconds time_to_download(std::size_t bytes) { return std::chrono::seconds(10 + bytes / 4096); }

// Bytes for each address. The burst is for a classroom that follows a link at once.
inline constexpr core::Rate download_rate{1024 * 1024, 128 * 1024 * 1024};
// What a request counts as, at the least.
inline constexpr std::size_t least_download_bytes = 32 * 1024;

// It is for one thread.
class DownloadLimiter {
 public:
  bool allow(const std::string& address, std::size_t bytes, core::Instant now);
  [[nodiscard]] std::size_t addresses_remembered() const { return buckets_.size(); }

 private:
  std::unordered_map<std::string, core::TokenBucket<download_rate>> buckets_;
  core::Instant next_sweep_{};
};

}  // namespace isosweep::server_site
