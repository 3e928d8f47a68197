#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace isosweep::server {

struct Endpoint {
  std::string host{};  // an IPv6 address has no brackets
  std::uint16_t port = 0;

  [[nodiscard]] std::string text() const;
  friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

// HOST[:PORT], with an IPv6 address in brackets.
std::optional<Endpoint> parse_endpoint(std::string_view text, std::uint16_t usual_port);

}  // namespace isosweep::server
