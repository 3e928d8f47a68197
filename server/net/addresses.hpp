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

// Whether it is on this machine or on a network that the internet cannot reach, a VPN's 100.64.0.0/10 included.
bool is_private(const IpAddress& address);

// Who is at the far end: the peer, or if that is a trusted proxy, the last entry of X-Forwarded-For that is not one.
// The entries before it are whatever the client chose to send.
IpAddress client_address(const IpAddress& peer, std::string_view forwarded_for, const std::vector<Subnet>& proxies);

// A private peer that is not trusted may be a proxy that nobody declared. This is the address_key() of whom it says it
// speaks for, and empty for any other peer or if it names nobody.
std::string claimed_address(const IpAddress& peer, std::string_view forwarded_for, const std::vector<Subnet>& proxies);

}  // namespace isosweep::server_net
