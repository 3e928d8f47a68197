#include "client/session/address.hpp"

#include <gtest/gtest.h>

#include <random>

namespace isosweep::session {
namespace {

std::string url_of(std::string_view text) {
  const auto parsed = parse_address(text);
  if (const auto* error = std::get_if<AddressError>(&parsed)) return error->message;
  return std::get<Address>(parsed).room_url();
}

TEST(Address, ReadsWhatPeoplePaste) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"example.org", "ws://example.org:7420/rooms/main"},
      {"isosweep://example.org/den", "ws://example.org:7420/rooms/den"},
      {"IsoSweep://[::1]:99/den/", "ws://[::1]:99/rooms/den"},
      {"isosweeps://example.org/den", "wss://example.org/rooms/den"},
      {"example.org:99", "ws://example.org:99/rooms/main"},
      {"example.org/den", "ws://example.org:7420/rooms/den"},
      {"example.org:99/rooms/den/", "ws://example.org:99/rooms/den"},
      {"example.org/rooms", "ws://example.org:7420/rooms/rooms"},
      {"  WS://Example.ORG:99/ROOMS/Den \r\n", "ws://example.org:99/rooms/den"},
      {"http://10.0.0.2:7420/", "ws://10.0.0.2:7420/rooms/main"},
      {"ws://example.org", "ws://example.org/rooms/main"},
      {"HTTPS://example.org", "wss://example.org/rooms/main"},
      {"wss://example.org:443/den?from=chat#top", "wss://example.org/rooms/den"},
      {"https://example.org/Games/rooms/den", "wss://example.org/Games/rooms/den"},
      {"https://example.org/games/mines/", "wss://example.org/games/mines/rooms/main"},
      {"(https://example.org/rooms/den).", "wss://example.org/rooms/den"},
      {"isosweep://example.org/den:", "ws://example.org:7420/rooms/den"},
      {"example.org:99\u3002", "ws://example.org:99/rooms/main"},
      {"::1", "ws://[::1]:7420/rooms/main"},
      {"2001:DB8::7/den", "ws://[2001:db8::7]:7420/rooms/den"},
      {"[::1]", "ws://[::1]:7420/rooms/main"},
      {"ws://[::1]:99/rooms/den", "ws://[::1]:99/rooms/den"},
      {"[fe80::1%Eth0]:99", "ws://[fe80::1%Eth0]:99/rooms/main"},
      {"<ws://example.org:99>", "ws://example.org:99/rooms/main"},
      {"\ufeff\"example.org\"\u00a0", "ws://example.org:7420/rooms/main"},
  };
  for (const auto& [text, url] : cases) EXPECT_EQ(url_of(text), url) << text;
}

TEST(Address, KnowsWhetherARoomWasNamed) {
  EXPECT_FALSE(std::get<Address>(parse_address("example.org/")).room_named);
  EXPECT_TRUE(std::get<Address>(parse_address("example.org/main")).room_named);
}

TEST(Address, OfOneFolderOnTheWebMayBeAServer) {
  for (const char* text :
       {"https://example.org/Mines/", "wss://example.org/Mines", " https://example.org/Mines/.?a=/b"})
    EXPECT_EQ(as_server_under_path(text).value().server_url(), "wss://example.org/Mines/") << text;
  for (const char* text : {"example.org/den/", "isosweeps://example.org/den", "https://example.org/",
                           "https://example.org/rooms/den", "https://example.org/a/b/", "https://"}) {
    EXPECT_FALSE(as_server_under_path(text)) << text;
  }
}

TEST(Address, ComesBackWholeFromItsLinks) {
  for (const char* text : {"a.org", "a.org/den", "ws://a.org/den", "wss://a.org:7420/main",
                           "https://a.org/mines/rooms/den", "[::1]:99/den"}) {
    const auto address = std::get<Address>(parse_address(text));
    for (const bool web : {false, true})
      EXPECT_EQ(std::get<Address>(parse_address(address.link(web))), address) << text;
  }
  const auto den = std::get<Address>(parse_address("a.org/den"));
  EXPECT_EQ(den.link(false), "isosweep://a.org:7420/den");
  EXPECT_EQ(den.link(true), "http://a.org:7420/rooms/den");
}

TEST(Address, TellsWhoCanReachIt) {
  const std::vector<std::pair<Reach, std::vector<std::string>>> cases{
      {Reach::this_computer, {"localhost", "127.0.0.2", "::1"}},
      {Reach::local_network, {"10.1.2.3", "172.16.0.1", "172.31.9.9", "192.168.1.20", "fd00::1", "den", "den.local"}},
      {Reach::private_network, {"100.64.0.1", "100.127.0.1"}},
      {Reach::internet, {"172.32.0.1", "100.128.0.1", "203.0.113.5", "2001:db8::7", "127.example.org", "fda.example"}},
  };
  for (const auto& [reach, hosts] : cases) {
    for (const std::string& host : hosts) EXPECT_EQ(reach_of({.host = host}), reach) << host;
  }
}

TEST(Address, NamesTheFaultyPart) {
  using enum AddressFault;
  const std::vector<std::pair<std::string, AddressFault>> cases{
      {" \t", empty},
      {"ftp://host", bad_scheme},
      {"ws://", bad_host},
      {":7420", bad_host},
      {"two words", bad_host},
      {"me@host", bad_host},
      {"[::1", bad_host},
      {"[host]", bad_host},
      {"a:b:c", bad_host},
      {"[::1]x", bad_host},
      {"[1::2::3]", bad_host},
      {"[fe80::1%a b]", bad_host},
      {"ho\r\nst", bad_host},
      {"host:", bad_port},
      {"host:0", bad_port},
      {"host:65536", bad_port},
      {"host:-1", bad_port},
      {"host:80x", bad_port},
      {"host/a_b", bad_room},
      {"isosweep://--describe", bad_host},
      {"isosweep:///etc/passwd", bad_host},
      {"isosweep://host/den\" --describe \"x", bad_room},
      {"isosweep://host/../rooms/den", bad_room},
      {"host/a/b", bad_room},
      {"host/a\nb/rooms/c", bad_room},
      {"host/" + std::string(33, 'a'), bad_room},
  };
  for (const auto& [text, fault] : cases) {
    const auto parsed = parse_address(text);
    ASSERT_TRUE(std::holds_alternative<AddressError>(parsed)) << text;
    EXPECT_EQ(std::get<AddressError>(parsed).fault, fault) << text;
  }
}

TEST(Address, WhateverIsAcceptedReadsBackFromItsUrl) {
  const std::vector<std::string> pieces{"ws://", "HTTPS://", "[", "]",     "::", ":", "1",
                                        "80",    "a",        "/", "rooms", ".",  " "};
  std::mt19937 random(7420);
  int accepted = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (auto count = random() % 8; count > 0; --count) text += pieces[random() % pieces.size()];
    auto parsed = parse_address(text);
    auto* address = std::get_if<Address>(&parsed);
    if (address == nullptr) continue;
    ++accepted;
    address->room_named = true;
    ASSERT_EQ(std::get<Address>(parse_address(address->room_url())), *address) << text;
  }
  EXPECT_GT(accepted, 1000);
}

TEST(Links, CarryAnInvitationOrACodeInTheirFragmentAndNowhereElse) {
  for (const std::string prefix : {"", "/mines"}) {
    for (const bool web : {true, false}) {
      const Address invited{
          .host = "example.org", .prefix = prefix, .room = "den", .room_named = true, .invitation = "0af3"};
      EXPECT_EQ(std::get<Address>(parse_address('<' + invited.link(web) + ">.")), invited);
      EXPECT_EQ(invited.room_url().find("0af3"), std::string::npos);

      const std::string link = Address{.host = "example.org", .prefix = prefix, .link_code = "7KQ2M-X9TFA"}.link(web);
      const Address read = as_server_under_path(link).value_or(std::get<Address>(parse_address(link)));
      EXPECT_EQ(std::pair(read.prefix, read.link_code), std::pair(prefix, std::string("7kq2m-x9tfa"))) << link;
    }
  }
}

}  // namespace
}  // namespace isosweep::session
