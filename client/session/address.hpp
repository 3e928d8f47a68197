#pragma once

#include <cstdint>
#include <optional>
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
  // From a link's fragment, which no server or proxy is sent. Only link() has them.
  std::string invitation{};
  std::string link_code{};

  [[nodiscard]] std::string authority() const;   // example.org:7420
  [[nodiscard]] std::string server_url() const;  // ws://example.org:7420, or wss://example.org/mines/
  [[nodiscard]] std::string room_url() const;    // ws://example.org:7420/rooms/main
  [[nodiscard]] std::string room_path() const;   // /rooms/main
  // What to paste into a chat: isosweep://example.org:7420/main, or for a server that has the browser client,
  // http://example.org:7420/rooms/main. Unless `room_named`, it leads to the server as a whole.
  [[nodiscard]] std::string link(bool web) const;

  friend bool operator==(const Address&, const Address&) = default;
};

// Who can connect to a host, as far as its name tells.
enum class Reach : std::uint8_t { this_computer, local_network, private_network, internet };

Reach reach_of(const Address& address);

enum class AddressFault : std::uint8_t { empty, bad_scheme, bad_host, bad_port, bad_room };

struct AddressError {
  AddressFault fault = AddressFault::empty;
  std::string message{};  // a sentence, in English
};

// Reads an address as people paste it: host, host:port, host/room, host/rooms/room, IPv6 with or without brackets,
// after isosweep, isosweeps, ws, wss, http, https or no scheme, in any letter case, with spaces or quotes around it and
// a trailing slash or punctuation. The port defaults to 7420 after isosweep or no scheme and otherwise, as in any URL,
// to 80 or 443.
std::variant<Address, AddressError> parse_address(std::string_view text);

// Takes #invite=SECRET or #link=CODE from the end of a link, if it has one.
void read_fragment(std::string_view link, Address& address);
// https://example.org/mines may be the room mines, as parse_address() takes it, or a whole server under that path. This
// gives the second reading of a URL that has both. It is the right one if a server answers there.
std::optional<Address> as_server_under_path(std::string_view text);

}  // namespace isosweep::session
