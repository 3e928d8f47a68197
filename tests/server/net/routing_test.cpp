#include <gtest/gtest.h>

#include "server/net/routes.hpp"

namespace isosweep::server_net {
namespace {

const server_site::WebRoot no_client;

unsigned status_of(const HttpRequest& request, const NetConfig& config = {}) {
  const Route found = route(request, config, no_client);
  return std::holds_alternative<HttpReply>(found) ? std::get<HttpReply>(found).status : 0;
}

std::string client_of(const char* peer, const char* forwarded_for) {
  return address_key(
      client_address(*parse_ip(peer), forwarded_for, {*parse_subnet("10.0.0.0/9"), *parse_subnet("fd00::1")}));
}

TEST(Routes, FoldARoomsAddress) {
  EXPECT_EQ(std::get<EnterRoom>(route({"GET", "/Rooms/Night-2/?from=chat", {}, true}, {}, no_client)).name, "night-2");
  EXPECT_EQ(std::get<Report>(route({"HEAD", "/healthz"}, {}, no_client)), Report::health);
}

// The proxy examples hide exactly these.
TEST(Routes, ServeMetricsInAnyCaseWithOneSlashAndAQuery) {
  for (const char* target : {"/metrics", "/METRICS/", "/metrics/?x"})
    EXPECT_EQ(status_of({"GET", target}), 0U) << target;
  for (const char* target : {"//metrics", "/metrics//", "/%6detrics", "/./metrics", "/metrics;x", "http://a/metrics"}) {
    EXPECT_EQ(status_of({"GET", target}), 404U) << target;
  }
}

TEST(Routes, RefuseWhatIsNotServed) {
  EXPECT_EQ(status_of({"POST", "/healthz"}), 405U);
  EXPECT_EQ(status_of({"GET", "/rooms/main"}), 426U);
  for (const char* target : {"/", "/rooms/", "/rooms/a/b", "/rooms/%6dain", "/rooms/.."}) {
    EXPECT_EQ(status_of({"GET", target, {}, true}), 404U) << target;
  }
}

TEST(Routes, RefuseOriginsThatTheHostDidNotAllow) {
  const NetConfig config{.allowed_origins = {"https://Play.example/"}};
  EXPECT_EQ(status_of({"GET", "/rooms/main", "https://play.example", true}, config), 0U);
  EXPECT_EQ(status_of({"GET", "/rooms/main", "https://play.example.test", true}, config), 403U);
  EXPECT_EQ(status_of({"GET", "/rooms/main", "null", true}), 403U);
  EXPECT_EQ(status_of({"GET", "/rooms/main", "null", true}, {.allowed_origins = {"*"}}), 0U);
}

TEST(Origins, AreWrittenAsBrowsersWriteThem) {
  EXPECT_EQ(origin_of("wss://Mines.example:443/game"), "https://mines.example");
  EXPECT_EQ(origin_of("ws://mines.example:443"), "http://mines.example:443");
  EXPECT_EQ(origin_of("http://[::80]:80/"), "http://[::80]");
  EXPECT_EQ(origin_of("192.0.2.1:7420"), "http://192.0.2.1:7420");
}

TEST(Addresses, AreForwardedOnlyByTrustedProxies) {
  EXPECT_EQ(client_of("10.128.0.1", "192.0.2.1"), "10.128.0.1");
  EXPECT_EQ(client_of("::ffff:10.127.0.1", "192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(client_of("fd00::1", "192.0.2.9, 192.0.2.1 , 10.0.0.2"), "192.0.2.1");
  EXPECT_EQ(client_of("10.0.0.1", "nonsense"), "10.0.0.1");
  EXPECT_EQ(client_of("10.0.0.1", ""), "10.0.0.1");
}

TEST(Addresses, AreReadWithAPortOrInBrackets) {
  EXPECT_EQ(client_of("10.0.0.1", "198.51.100.7:50002"), "198.51.100.7");
  EXPECT_EQ(client_of("10.0.0.1", "[2001:db8::1]:50002, 10.0.0.2:80"), "2001:db8::/64");
  EXPECT_EQ(client_of("10.0.0.1", " [2001:db8::1] "), "2001:db8::/64");
  EXPECT_EQ(client_of("10.0.0.1", "2001:db8:0:1::80"), "2001:db8:0:1::/64");
  for (const char* entry : {"198.51.100.7:", "198.51.100.7:70000", "198.51.100.7:x", "[2001:db8::1", "[]", ":80"})
    EXPECT_EQ(client_of("10.0.0.1", entry), "10.0.0.1") << entry;
}

TEST(Addresses, AreClaimedOnlyByPrivatePeersThatAreNotTrusted) {
  const auto claim_of = [](const char* peer, const char* forwarded_for) {
    return claimed_address(*parse_ip(peer), forwarded_for, {*parse_subnet("10.0.0.1")});
  };
  EXPECT_EQ(claim_of("127.0.0.1", "192.0.2.9, 192.0.2.1:4000"), "192.0.2.1");
  EXPECT_EQ(claim_of("172.18.0.1", "2001:db8::5"), "2001:db8::/64");
  EXPECT_EQ(claim_of("fd00::2", "192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(claim_of("127.0.0.1", "192.0.2.1, unknown"), "");
  EXPECT_EQ(claim_of("127.0.0.1", ""), "");
  EXPECT_EQ(claim_of("10.0.0.1", "192.0.2.1"), "");
  EXPECT_EQ(claim_of("172.32.0.1", "192.0.2.1"), "");
}

TEST(Addresses, InOneIpv6NetworkCountAsOne) {
  EXPECT_EQ(address_key(*parse_ip("2001:db8:1:2:3:4:5:6")), "2001:db8:1:2::/64");
}

TEST(Subnets, ThatAreMalformedAreRefused) {
  for (const char* text :
       {"", "10.0.0", "10.0.0.0/33", "10.0.0.0/", "::/129", "::/-1", "10.0.0.0/4294967296", "proxy"}) {
    EXPECT_FALSE(parse_subnet(text)) << text;
  }
}

}  // namespace
}  // namespace isosweep::server_net
