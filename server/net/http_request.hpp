#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/refusal_reason.hpp"

namespace isosweep::server_net {

// What the other end of the socket is. A private peer may be a person nearby, or a proxy that nobody declared.
enum class PeerKind : std::uint8_t { public_peer, private_peer, trusted_proxy, cluster_server };

struct HttpRequest {
  std::string_view method{};
  std::string_view target{};
  std::optional<std::string_view> origin{};
  bool upgrade = false;
  std::string_view host{};
  std::string_view accept{};
  PeerKind peer = PeerKind::public_peer;
  bool from_browser = false;  // as far as the headers other than Origin tell
  bool websocket_key = false;
  std::optional<std::string_view> claimed_origin{};  // Isosweep-Origin, which any page can set as it likes
  std::string_view cookies{};
  std::string_view profile{};  // Isosweep-Profile
};

struct HttpReply {
  unsigned status = 200;
  std::string body{};
  std::string_view content_type = "text/plain; charset=utf-8";
  std::optional<proto::Reason> reason{};
  std::string location{};
  std::string cookie{};
};

inline HttpReply refusal_for(proto::Reason reason, unsigned status, const std::string& sentence) {
  return {.status = status, .body = sentence + "\n", .reason = reason};
}

}  // namespace isosweep::server_net
