#include "server/site/download.hpp"

#include <gtest/gtest.h>

namespace isosweep::server_site {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t mib = 1024 * 1024;
constexpr core::Instant start{1h};

TEST(AcceptHeaders, NameAnItemInAnyCaseAndPlace) {
  for (const char* header : {"gzip", "br, GZip", "deflate,gzip ;q=0.5, br", "gzip;q=1", ",,gzip,"}) {
    EXPECT_TRUE(accepts(header, "gzip")) << header;
  }
  for (const char* header : {"", ",", "x-gzip", "gzipped", "gzip;q=0", "gzip; q=0.000, br;q=1", "br;gzip"}) {
    EXPECT_FALSE(accepts(header, "gzip")) << header;
  }
}

TEST(DownloadLimiter, StopsOneAddressUntilItHasWaited) {
  DownloadLimiter limiter;
  for (int visitor = 0; visitor < 128; ++visitor) ASSERT_TRUE(limiter.allow("school", mib, start));
  EXPECT_FALSE(limiter.allow("school", 0, start));
  EXPECT_TRUE(limiter.allow("home", mib, start));
  EXPECT_TRUE(limiter.allow("school", mib, start + 1s));
  EXPECT_FALSE(limiter.allow("school", mib, start + 1s));
}

TEST(DownloadLimiter, ForgetsOnlyThoseWhoOweNothing) {
  DownloadLimiter limiter;
  limiter.allow("light", mib, start);
  limiter.allow("heavy", 128 * mib, start);
  EXPECT_FALSE(limiter.allow("heavy", 100 * mib, start + 1min));
  EXPECT_EQ(limiter.addresses_remembered(), 1U);
}

}  // namespace
}  // namespace isosweep::server_site
