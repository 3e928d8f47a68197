#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace isosweep {

// What a URL says of its server.
struct Url {
  std::string scheme{};               // in lower case, as is the host
  std::string host{};                 // an IPv6 address has no brackets
  std::optional<std::string> port{};  // the digits after a colon, which may be none or too many

  friend bool operator==(const Url&, const Url&) = default;
};

// A text without a scheme starts at its host. Nothing for a URL that has no host, escapes in its host, or a user.
std::optional<Url> parse_url(std::string_view text);
// A host as a URL has it: an IPv6 address in brackets.
std::string bracketed(const std::string& host);

std::optional<std::array<std::uint8_t, 4>> parse_ipv4(std::string_view text);
bool is_ipv6(std::string_view text);

std::string percent_encoded(std::string_view text);
// A text stays as it is if a '%' in it starts no escape, or if it has %00, which would cut a path short.
std::string percent_decoded(std::string_view text);

}  // namespace isosweep
