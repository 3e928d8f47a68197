#pragma once

#include "server/net/http_request.hpp"
#include "server/net/net_config.hpp"

// Which web pages may use the server. Any page can aim its visitor's browser at a server on the visitor's own network.
namespace isosweep::server_net {

// An origin or a path as it is compared.
std::string folded_without_slash(std::string_view text);
// What a browser calls the server at this URL: "wss://example.org:443/mines" gives "https://example.org".
std::string origin_of(std::string_view url);

bool is_from_own_page(const HttpRequest& request);
// Whether the host has declared it.
bool is_allowed_origin(std::string_view origin, const NetConfig& config);

// Refuses a page of another site. The server has pages of its own only if it `serves_client`.
std::optional<HttpReply> origin_refusal(const HttpRequest& request, const NetConfig& config, bool serves_client);

// A site can point its own name at a private address, and its pages then pass for the server's own. So a browser on a
// private network is refused unless no stranger could own the name that it uses, or the host has declared that name.
std::optional<HttpReply> name_refusal(const HttpRequest& request, const NetConfig& config);

}  // namespace isosweep::server_net
