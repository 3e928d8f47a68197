#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "proto/limits.hpp"

namespace isosweep::session {

// Where a room is.
struct Address {
  bool secure = false;
  std::string host{};  // in lower case; an IPv6 address has no brackets
  std::uint16_t port = proto::default_port;
  std::string prefix{};  // such as "/mines", where a proxy serves the game under a path
  std::string room = "main";
  bool room_named = false;  // false if `room` is only the default

  [[nodiscard]] std::string authority() const;   // example.org:7420
  [[nodiscard]] std::string server_url() const;  // ws://example.org:7420
  [[nodiscard]] std::string room_url() const;    // ws://example.org:7420/rooms/main
  [[nodiscard]] std::string room_path() const;   // /rooms/main

  friend bool operator==(const Address&, const Address&) = default;
};

enum class AddressFault : std::uint8_t { empty, bad_scheme, bad_host, bad_port, bad_room };

struct AddressError {
  AddressFault fault = AddressFault::empty;
  std::string message{};  // a sentence, in English
};

// Reads an address as people paste it: host, host:port, host/room, host/rooms/room, IPv6 with or without brackets,
// after ws, wss, http, https or no scheme, in any letter case, with spaces or quotes around it and a trailing slash.
// The port defaults to 7420 without a scheme and, as in any URL, to 80 or 443 with one.
std::variant<Address, AddressError> parse_address(std::string_view text);

}  // namespace isosweep::session
