#include "client/session/address.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "common/text/ascii.hpp"
#include "common/text/number.hpp"
#include "common/text/url.hpp"
#include "proto/links.hpp"
#include "proto/text.hpp"

namespace isosweep::session {
namespace {

constexpr std::size_t max_host_length = 253;
constexpr std::uint16_t http_port = 80;
constexpr std::uint16_t https_port = 443;

// What chat programs and web pages leave around a copied address: also no-break, ideographic and zero-width spaces,
// a byte order mark and curly quotes.
constexpr std::array<std::string_view, 17> wrappers{"(",      ")",      " ",      "\t",     "\r",    "\n",
                                                    "\"",     "'",      "`",      "<",      ">",     "\u00a0",
                                                    "\u3000", "\u200b", "\ufeff", "\u201c", "\u201d"};

std::string_view unwrapped(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view wrapper : wrappers) {
      if (text.starts_with(wrapper)) text.remove_prefix(wrapper.size());
      if (text.ends_with(wrapper)) text.remove_suffix(wrapper.size());
    }
  }
  return text;
}

bool is_host_name(std::string_view host) {
  return !host.empty() && host.size() <= max_host_length && host.front() != '.' && host.front() != '-' &&
         host.find("..") == host.npos && host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") == host.npos;
}

std::optional<AddressError> read_scheme(std::string_view& text, Address& address) {
  const std::size_t end = text.find("://");
  if (end == text.npos) return std::nullopt;
  const std::string scheme = lower_case(text.substr(0, end));
  text.remove_prefix(end + 3);
  address.secure = scheme == "wss" || scheme == "https" || scheme == "isosweeps";
  if (scheme == "isosweep") return std::nullopt;
  address.port = address.secure ? https_port : http_port;
  if (address.secure || scheme == "ws" || scheme == "http") return std::nullopt;
  return AddressError{AddressFault::bad_scheme,
                      "An address may start with isosweep://, isosweeps://, ws://, wss://, http:// or https://."};
}

std::optional<AddressError> read_authority(std::string text, Address& address) {
  // People leave out the brackets of an IPv6 address. Its zone names a network interface, and is no part of a URL.
  if (is_ipv6(text.substr(0, text.find('%')))) text = bracketed(text);
  const std::size_t mark = text.starts_with('[') ? text.find('%') : text.npos;
  const std::string zone = mark < text.find(']') ? text.substr(mark, text.find(']') - mark) : "";
  if (!zone.empty()) text.erase(mark, zone.size());

  const auto whole = parse_url(text);
  // If only the port is wrong, the error should say so.
  const auto url = whole ? whole : parse_url(text.substr(0, text.rfind(':')));
  const bool plain_zone = std::all_of(zone.begin(), zone.end(), [](char c) { return c > ' ' && c < '\x7f'; });
  if (!url || (!whole && url->port) || !plain_zone || !(is_ipv6(url->host) || is_host_name(url->host))) {
    return AddressError{AddressFault::bad_host,
                        "The address needs a host name or an IP address, as in example.org:7420."};
  }
  address.host = url->host + zone;
  if (!whole || url->port) address.port = parse_integer<std::uint16_t>(url->port.value_or("")).value_or(0);
  if (address.port != 0) return std::nullopt;
  return AddressError{AddressFault::bad_port, "The port must be a number from 1 to 65535."};
}

bool is_prefix(std::string_view path) {
  return std::all_of(path.begin(), path.end(), [](char c) { return c > ' ' && c < '\x7f'; }) &&
         path.find("/.") == path.npos;
}

// Only the web's schemes lead through proxies, which may serve the game under a path.
bool has_web_scheme(std::string_view text) {
  return text.find("://") != text.npos && !lower_case(text).starts_with("isosweep");
}

std::optional<AddressError> read_path(std::string_view path, bool may_be_prefix, Address& address) {
  while (path.ends_with('/')) path.remove_suffix(1);
  if (path.empty()) return std::nullopt;

  constexpr std::string_view rooms = "/rooms";
  const std::size_t last = path.rfind('/');
  const std::string_view folder = path.substr(0, last);
  const bool under_rooms = lower_case(folder).ends_with(rooms);
  const auto room = proto::fold_room_name(path.substr(last + 1));
  if (!room || !is_prefix(folder) || !(folder.empty() || under_rooms)) {
    if (may_be_prefix && is_prefix(path) && lower_case(path).find("/rooms/") == path.npos) {
      address.prefix = path;
      return std::nullopt;
    }
    return AddressError{AddressFault::bad_room, "A room's name is 1 to 32 of a-z, 0-9 and '-', as in host/my-room."};
  }
  if (under_rooms) address.prefix = folder.substr(0, folder.size() - rooms.size());
  address.room = *room;
  address.room_named = true;
  return std::nullopt;
}

}  // namespace

std::string Address::authority() const {
  return bracketed(host) + (port == (secure ? https_port : http_port) ? "" : ":" + std::to_string(port));
}

std::string Address::server_url() const {
  return (secure ? "wss://" : "ws://") + authority() + (prefix.empty() ? "" : prefix + "/");
}

std::string Address::room_url() const { return (secure ? "wss://" : "ws://") + authority() + room_path(); }
std::string Address::room_path() const { return prefix + "/rooms/" + room; }

std::string Address::link(bool web) const {
  const bool whole_server = !room_named && prefix.empty();
  const std::string fragment = !invitation.empty()  ? "#invite=" + invitation
                               : !link_code.empty() ? "#link=" + link_code
                                                    : "";
  if (web && !link_code.empty()) return (secure ? "https://" : "http://") + authority() + prefix + '/' + fragment;
  if (web) return (secure ? "https://" : "http://") + authority() + (whole_server ? "" : room_path()) + fragment;
  const std::string path = whole_server ? "" : prefix.empty() ? "/" + room : room_path();
  return (secure ? "isosweeps://" : "isosweep://") + bracketed(host) + ":" + std::to_string(port) + path + fragment;
}

Reach reach_of(const Address& address) {
  const std::string& host = address.host;
  if (host == "localhost" || host == "::1") return Reach::this_computer;
  if (const auto network = parse_ipv4(host)) {
    const int first = (*network)[0];
    const int second = (*network)[1];
    if (first == 127) return Reach::this_computer;
    // Carriers and VPNs such as Tailscale share 100.64.0.0/10.
    if (first == 100 && second >= 64 && second < 128) return Reach::private_network;
    const bool local = first == 10 || (first == 172 && second >= 16 && second < 32) ||
                       (first == 192 && second == 168) || (first == 169 && second == 254);
    return local ? Reach::local_network : Reach::internet;
  }
  const bool local = host.find(':') != host.npos
                         ? host.starts_with("fc") || host.starts_with("fd") || host.starts_with("fe80:")
                         : host.find('.') == host.npos || host.ends_with(".local");
  return local ? Reach::local_network : Reach::internet;
}

void read_fragment(std::string_view link, Address& address) {
  const std::string fragment =
      lower_case(proto::without_punctuation(link.substr(std::min(link.find('#'), link.size()))));
  for (const auto& [start, secret] :
       {std::pair<std::string_view, std::string*>("#invite=", &address.invitation), {"#link=", &address.link_code}}) {
    if (fragment.starts_with(start)) *secret = fragment.substr(start.size(), proto::max_secret_bytes);
  }
}

std::variant<Address, AddressError> parse_address(std::string_view text) {
  text = unwrapped(text);
  if (text.empty()) return AddressError{AddressFault::empty, "The address is empty; give one like example.org:7420."};
  Address address;
  read_fragment(text, address);
  text = text.substr(0, text.find_first_of("?#"));
  const bool web = has_web_scheme(text);

  if (auto error = read_scheme(text, address)) return *error;
  text = proto::without_punctuation(text, text.find('/') == text.npos ? ":]" : "");
  const std::size_t path = std::min(text.find('/'), text.size());
  if (auto error = read_authority(std::string(text.substr(0, path)), address)) return *error;
  if (auto error = read_path(text.substr(path), web, address)) return *error;
  return address;
}

std::optional<Address> as_server_under_path(std::string_view text) {
  text = unwrapped(text);
  const auto parsed = parse_address(text);
  text = text.substr(0, text.find_first_of("?#"));
  const auto* room = std::get_if<Address>(&parsed);
  if (room == nullptr || !room->room_named || !has_web_scheme(text)) return std::nullopt;
  text.remove_prefix(text.find("://") + 3);
  std::string_view path = proto::without_punctuation(text.substr(text.find('/')));
  while (path.ends_with('/')) path.remove_suffix(1);
  if (path.rfind('/') != 0) return std::nullopt;
  return Address{.secure = room->secure,
                 .host = room->host,
                 .port = room->port,
                 .prefix = std::string(path),
                 .invitation = room->invitation,
                 .link_code = room->link_code};
}

}  // namespace isosweep::session
