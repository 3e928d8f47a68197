#include "client/session/http.hpp"

#include "common/text/url.hpp"
#include "proto/codec.hpp"
#include "proto/links.hpp"

namespace isosweep::session {

std::vector<std::pair<std::string, std::string>> HttpQuery::headers() const {
  std::vector<std::pair<std::string, std::string>> fields;
  if (!server_password.empty()) fields.emplace_back("Authorization", "Bearer " + percent_encoded(server_password));
  if (!operator_password.empty())
    fields.emplace_back(proto::operator_password_header, percent_encoded(operator_password));
  if (!profile.empty()) fields.emplace_back(proto::profile_header, percent_encoded(profile));
  return fields;
}

Problem http_problem(int status, std::string_view reason, std::string_view text) {
  constexpr std::size_t longest_line = 400;
  Problem problem{status == 429 || status >= 500 ? Failure::unavailable : Failure::not_isosweep,
                  "HTTP " + std::to_string(status)};
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  if (!line.empty() && line.size() < longest_line) problem.detail.append(": ").append(line);

  using enum proto::Reason;
  for (const proto::Reason known :
       {address_blocked, too_many_passwords, too_many_connections, unknown_name, foreign_page, no_websocket}) {
    if (reason == proto::name_of(known))
      return {.failure = Failure::rejected, .detail = problem.detail, .reason = known};
  }
  return problem;
}

}  // namespace isosweep::session
