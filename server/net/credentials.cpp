#include "server/net/credentials.hpp"

#include "common/text/ascii.hpp"
#include "common/text/trim.hpp"
#include "common/text/url.hpp"
#include "server/admission/secrets.hpp"

namespace isosweep::server_net {
namespace {

std::string_view bearer_in(std::string_view authorization) {
  constexpr std::string_view scheme = "bearer ";
  if (lower_case(authorization.substr(0, scheme.size())) != scheme) return {};
  return trimmed(authorization.substr(scheme.size()));
}

bool spells(const std::string& given, const std::string& password) {
  return !given.empty() &&
         (server::same_secret(given, password) || server::same_secret(percent_decoded(given), password));
}

}  // namespace

Credentials::Credentials(const server::Config& config, std::string_view authorization,
                         std::string_view operator_password)
    : config_(config), server_password_(bearer_in(authorization)), operator_password_(operator_password) {}

bool Credentials::is_guess() const {
  return !(config_.password.empty() ? operator_password_ : server_password_).empty();
}

Clearance Credentials::judge() const {
  if (!config_.password.empty() && !spells(server_password_, config_.password)) return {.guessed_wrong = is_guess()};
  const bool is_operator = spells(operator_password_, config_.operator_password);
  return {.may_read = true, .is_operator = is_operator, .guessed_wrong = !is_operator && !operator_password_.empty()};
}

}  // namespace isosweep::server_net
