#include <gtest/gtest.h>

#include "server/net/credentials.hpp"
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

TEST(Routes, LeadALinkWithPunctuationToItsRoom) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"/rooms/den.", "./den"},         {"/rooms/Den),?name=Ada", "./Den?name=Ada"},
      {"/rooms/den%E3%80%82", "./den"}, {"/rooms/den%22", "./den"},
      {"/rooms/den/!", "./"},           {"/,", "./"}};
  for (const auto& [target, location] : cases)
    EXPECT_EQ(std::get<HttpReply>(route({"GET", target}, {}, no_client)).location, location) << target;
  EXPECT_EQ(std::get<EnterRoom>(route({"GET", "/rooms/den.", {}, true}, {}, no_client)).name, "den");
  for (const char* target : {"/rooms/den.html", "/rooms/caf%C3%A9", "/rooms/.", "/metrics.", "//evil.example/."})
    EXPECT_EQ(status_of({"GET", target}), 404U) << target;
}

TEST(Routes, BelieveAClaimedOriginOnlyInAProbe) {
  const NetConfig config{.allowed_origins = {"https://play.example"}};
  HttpRequest request{.method = "GET", .target = "/rooms/den?probe", .claimed_origin = "https://other.example"};
  EXPECT_EQ(status_of(request, config), 403U);
  request.claimed_origin = "https://play.example";
  EXPECT_EQ(status_of(request, config), 0U);
  request.target = "/api/rooms?probe";
  request.host = "evil.example";
  request.peer = PeerKind::private_peer;
  request.from_browser = true;
  EXPECT_EQ(status_of(request, config), 403U);
}

TEST(Names, OnAPrivateNetworkMustBeLocalOrDeclaredForABrowser) {
  const NetConfig config{.allowed_origins = {"https://Mines.example:8443"}};
  const auto passes = [&](const char* host, PeerKind peer = PeerKind::private_peer, bool browser = true) {
    return !name_refusal({.host = host, .peer = peer, .from_browser = browser}, config);
  };
  for (const char* host : {"192.168.1.5:7420", "[fd00::1]:7420", "localhost", "NAS:7420", "nas.LOCAL", "mines.example"})
    EXPECT_TRUE(passes(host)) << host;
  for (const char* host : {"evil.example", "evil.example:7420", "127.0.0.1.evil.example", "nas.local.evil.example",
                           "localhost.evil.example", "a.mines.example", "a{b.evil.example", ""}) {
    EXPECT_FALSE(passes(host)) << host;
  }
  EXPECT_TRUE(passes("any.example", PeerKind::private_peer, false));
  EXPECT_TRUE(passes("any.example", PeerKind::trusted_proxy));
  EXPECT_TRUE(passes("any.example", PeerKind::public_peer));
}

TEST(Origins, MayHaveAPortThatAProxyLeftOutOfHost) {
  const auto passes = [](const char* origin, const char* host, PeerKind peer) {
    return !origin_refusal({.origin = origin, .host = host, .peer = peer}, {}, true);
  };
  EXPECT_TRUE(passes("https://mines.example:8443", "mines.example", PeerKind::trusted_proxy));
  EXPECT_TRUE(passes("https://[fd00::1]:8443", "[fd00::1]", PeerKind::private_peer));
  EXPECT_FALSE(passes("https://mines.example:8443", "mines.example", PeerKind::public_peer));
  EXPECT_FALSE(passes("https://mines.example:8443", "mines.example:7420", PeerKind::trusted_proxy));
  EXPECT_FALSE(passes("https://evil.example:8443", "mines.example", PeerKind::trusted_proxy));
}

TEST(Credentials, TellNothingOfTheOperatorsPasswordWithoutTheServers) {
  const server::Config config{.password = "50% off", .operator_password = "key"};
  const auto judge = [&](const char* authorization, const char* operator_password) {
    const Clearance clearance = Credentials(config, authorization, operator_password).judge();
    return std::tuple(clearance.may_read, clearance.is_operator, clearance.guessed_wrong);
  };
  EXPECT_EQ(judge("Bearer 50% off", ""), std::tuple(true, false, false));
  EXPECT_EQ(judge("bearer 50%25%20off", "key"), std::tuple(true, true, false));
  EXPECT_EQ(judge("Bearer 50% off", "typo"), std::tuple(true, false, true));
  EXPECT_EQ(judge("Bearer typo", "key"), std::tuple(false, false, true));
  EXPECT_EQ(judge("Basic 50% off", "key"), std::tuple(false, false, false));
  const server::Config open;
  EXPECT_FALSE(Credentials(open, "", "").judge().is_operator);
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
