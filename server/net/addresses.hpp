#pragma once

#include <vector>

#include "server/admission/subnet.hpp"

namespace isosweep::server_net {

using server::address_key;
using server::IpAddress;
using server::parse_ip;
using server::parse_subnet;
using server::Subnet;

bool is_among(const IpAddress& address, const std::vector<Subnet>& subnets);

// Who is at the far end: the peer, or if that is a trusted proxy, the last entry of X-Forwarded-For that is not one.
// The entries before it are whatever the client chose to send.
IpAddress client_address(const IpAddress& peer, std::string_view forwarded_for, const std::vector<Subnet>& proxies);

}  // namespace isosweep::server_net
