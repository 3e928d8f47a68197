#include "proto/plain_request.hpp"

#include <gtest/gtest.h>

#include <random>

#include "proto/codec.hpp"

namespace isosweep::proto {
namespace {

std::vector<Request> common_requests() {
  return {{Cursor{{0, 8191}}, std::nullopt, 3},
          {Reveal{{10, 2}}, 7, 4294967295, max_request_id},
          {Chord{{1, 1}}},
          {Flag{{5, 60}, false}, max_request_id, 1, 1}};
}

TEST(PlainRequests, AreWhatTheClientSendsMost) {
  for (const Request& request : common_requests()) EXPECT_TRUE(read_plain_request(encode(request)) == request);
}

// Nothing that starts with a space is plain, so that gets the general reading.
TEST(PlainRequests, AreReadAsAnyOtherWouldBe) {
  const std::vector<std::string> scraps{"",  "0", "9", "-",    ".5",       "e1",         "\"",       ",",
                                        "}", " ", "x", "true", ",\"x\":1", ",\"seq\":0", "\"true\"", ",\"on\":null"};
  std::mt19937 random(3);
  int plain = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string text = encode(common_requests()[random() % 4]);
    for (int edit = 0; edit <= round % 2; ++edit) {
      const std::size_t place = random() % text.size();
      const std::size_t length = random() % 5;
      text.replace(place, length, scraps[random() % scraps.size()]);
    }
    const auto request = read_plain_request(text);
    if (!request) continue;
    ++plain;
    ASSERT_FALSE(read_plain_request(' ' + text));
    ASSERT_TRUE(decode_request(' ' + text) == Decoded<Request>(*request)) << text;
  }
  EXPECT_GT(plain, 200);
}

}  // namespace
}  // namespace isosweep::proto
