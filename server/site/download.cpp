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

Download choose_download(const File& file, std::string_view accept_encoding, std::string_view if_none_match) {
  const bool gzipped = file.gzipped && accepts(accept_encoding, "gzip");
  const Body& body = gzipped ? *file.gzipped : file.plain;
  const bool unchanged = if_none_match.find(body.etag) != std::string_view::npos;
  return {.content_type = file.content_type,
          .cache_control = file.immutable ? "public, max-age=31536000, immutable" : "no-cache",
          .etag = body.etag,
          .bytes = unchanged ? std::string_view() : std::string_view(body.bytes),
          .gzipped = gzipped,
          .unchanged = unchanged};
}

bool DownloadLimiter::allow(const std::string& address, std::size_t bytes, core::Instant now) {
  if (now >= next_sweep_) {
    std::erase_if(buckets_, [now](const auto& entry) { return entry.second.full_at() <= now; });
    next_sweep_ = now + std::chrono::seconds(10);
  }
  return buckets_[address].spend(now, static_cast<double>(std::max(bytes, least_download_bytes)));
}

}  // namespace isosweep::server_site
