#include "server/admission/subnet.hpp"

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>

#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::server {
namespace {

namespace ip = boost::asio::ip;

ip::network_v6 network_of(const IpAddress& address, int prefix_bits) {
  return ip::network_v6(ip::address_v6(address), static_cast<unsigned short>(prefix_bits)).canonical();
}

}  // namespace

std::optional<IpAddress> parse_ip(std::string_view text) {
  boost::system::error_code error;
  // Without its zone, which Asio would look up among this machine's interfaces.
  const ip::address address = ip::make_address(std::string(trimmed(text.substr(0, text.find('%')))), error);
  if (error) return std::nullopt;
  return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes();
}

bool Subnet::contains(const IpAddress& other) const {
  return network_of(address, prefix_bits) == network_of(other, prefix_bits);
}

// Asio's make_network_v4 reads the length with atoi, which takes /4294967296 for /0.
std::optional<Subnet> parse_subnet(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto address = parse_ip(text.substr(0, slash));
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return Subnet{*address};
  const int address_bits = text.find(':') == std::string_view::npos ? 32 : 128;
  const auto bits = parse_integer_between(text.substr(slash + 1), 0, address_bits);
  if (!bits) return std::nullopt;
  return Subnet{*address, 128 - address_bits + *bits};
}

std::string Subnet::text() const {
  const ip::address_v6 first = network_of(address, prefix_bits).address();
  const bool is_v4 = first.is_v4_mapped();
  const std::string start = is_v4 ? ip::make_address_v4(ip::v4_mapped, first).to_string() : first.to_string();
  return prefix_bits == 128 ? start : start + "/" + std::to_string(is_v4 ? prefix_bits - 96 : prefix_bits);
}

std::string address_key(const IpAddress& address) {
  return Subnet{address, ip::address_v6(address).is_v4_mapped() ? 128 : 64}.text();
}

}  // namespace isosweep::server
