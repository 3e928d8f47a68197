#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace isosweep::directory {

struct Endpoint {
  std::string host{};  // an IPv6 address has no brackets
  std::uint16_t port = 0;

  [[nodiscard]] std::string text() const;
  friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

// HOST[:PORT], with an IPv6 address in brackets.
std::optional<Endpoint> parse_endpoint(std::string_view text, std::uint16_t usual_port);

struct RedisUrl {
  Endpoint server{};
  std::string password{};

  friend bool operator==(const RedisUrl&, const RedisUrl&) = default;
};

// redis://[:PASSWORD@]HOST[:PORT]
std::optional<RedisUrl> parse_redis_url(std::string_view text);

}  // namespace isosweep::directory
