#pragma once

#include "server/net/origins.hpp"

// A page keeps its person's secret in a cookie that no script can read, and that clearing a script's storage leaves.
namespace isosweep::server_net {

// Empty unless the request has one, and comes from the server's own page.
std::string profile_in_cookie(const HttpRequest& request, const NetConfig& config);

// Answers GET /profile: sets the cookie to the request's Isosweep-Profile, or else renews it.
HttpReply keep_profile(const HttpRequest& request, const NetConfig& config);

}  // namespace isosweep::server_net
