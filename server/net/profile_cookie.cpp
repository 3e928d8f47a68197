#include "server/net/profile_cookie.hpp"

#include <fmt/format.h>

#include "common/text/trim.hpp"
#include "common/text/url.hpp"

namespace isosweep::server_net {
namespace {

// The most that browsers allow.
constexpr std::chrono::days cookie_lifetime{400};

// A browser gives Origin with a handshake. With a GET, only a page of the same origin can add Isosweep-Origin, because
// no preflight allows that header.
std::optional<Url> own_page(HttpRequest request, const NetConfig& config) {
  if (!request.upgrade && !request.claimed_origin) return std::nullopt;
  if (!request.upgrade && !request.origin) request.origin = request.claimed_origin;
  if (!request.origin) return std::nullopt;
  const bool is_own = is_from_own_page(request) || folded_without_slash(*request.origin) == config.public_origin;
  return is_own ? parse_url(*request.origin) : std::nullopt;
}

// Browsers share a host's cookies among its ports, so the name keeps each origin to its own.
std::string cookie_name(const Url& page) { return "isosweep-" + page.port.value_or(page.scheme); }

bool is_profile(std::string_view text) {
  constexpr std::size_t digits = 64;
  return text.size() == digits && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace

std::string profile_in_cookie(const HttpRequest& request, const NetConfig& config) {
  const auto page = own_page(request, config);
  if (!page) return {};
  const std::string start = cookie_name(*page) + '=';
  for (std::string_view rest = request.cookies; !rest.empty();) {
    const std::size_t end = std::min(rest.find(';'), rest.size() - 1);
    const std::string_view cookie = trimmed(rest.substr(0, rest.find(';')));
    if (cookie.starts_with(start) && is_profile(cookie.substr(start.size())))
      return std::string(cookie.substr(start.size()));
    rest.remove_prefix(end + 1);
  }
  return {};
}

// Without a Path, the cookie is for the folder of this route: the top of the site, under any proxy's prefix.
HttpReply keep_profile(const HttpRequest& request, const NetConfig& config) {
  const auto page = own_page(request, config);
  if (!page) return refusal_for(proto::Reason::foreign_page, 403, "Only this server's own page keeps a profile here.");
  if (!request.profile.empty() && !is_profile(request.profile)) return {400, "That is no profile.\n"};
  const std::string profile =
      request.profile.empty() ? profile_in_cookie(request, config) : std::string(request.profile);
  if (profile.empty()) return {200, "none\n"};
  return {
      .body = "kept\n",
      .cookie = fmt::format("{}={}; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name(*page), profile,
                            std::chrono::seconds(cookie_lifetime).count(), page->scheme == "https" ? "; Secure" : "")};
}

}  // namespace isosweep::server_net
