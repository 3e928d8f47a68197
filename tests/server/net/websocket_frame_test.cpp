#include "server/net/websocket_frame.hpp"

#include <gtest/gtest.h>

namespace isosweep::server_net {
namespace {

using namespace std::string_literals;

std::string header_for(std::size_t size, char content = '{') {
  std::string frame(size, content);
  add_frame_header(frame);
  EXPECT_TRUE(frame.ends_with(std::string(size, content)));
  return frame.substr(0, frame.size() - size);
}

TEST(WebSocketFrame, GivesItsLengthInTheShortestForm) {
  EXPECT_EQ(header_for(0), "\x81\x00"s);
  EXPECT_EQ(header_for(125), "\x81\x7D");
  EXPECT_EQ(header_for(126), "\x81\x7E\x00\x7E"s);
  EXPECT_EQ(header_for(65535), "\x81\x7E\xFF\xFF");
  EXPECT_EQ(header_for(65536), "\x81\x7F\x00\x00\x00\x00\x00\x01\x00\x00"s);
}

TEST(WebSocketFrame, IsBinaryForACompactUpdate) { EXPECT_EQ(header_for(1, '\x01'), "\x82\x01"); }

}  // namespace
}  // namespace isosweep::server_net
