#include "common/formats/sha1.hpp"

#include <gtest/gtest.h>

#include <string>

namespace isosweep::formats {
namespace {

std::string sha1_in_hex(const std::string& text) {
  Sha1 hash;
  for (const char letter : text) hash.add(static_cast<std::uint8_t>(letter));
  std::string hex;
  for (const std::uint8_t byte : hash.digest()) hex += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  return hex;
}

TEST(Sha1, MatchesSha1sumOnEitherSideOfABlock) {
  EXPECT_EQ(sha1_in_hex(""), "da39a3ee5e6b4b0d3255bfef95601890afd80709");
  EXPECT_EQ(sha1_in_hex(std::string(55, 'a')), "c1c8bbdc22796e28c0e15163d20899b65621d65a");
  EXPECT_EQ(sha1_in_hex(std::string(56, 'a')), "c2db330f6083854c99d4b5bfb6e8f29f201be699");
  EXPECT_EQ(sha1_in_hex(std::string(64, 'a')), "0098ba824b5c16427bd7a1122a5a442a25ec644d");
  EXPECT_EQ(sha1_in_hex(std::string(1000, 'a')), "291e9a6c66994949b57ba5e650361e98fc36b1ba");
}

}  // namespace
}  // namespace isosweep::formats
