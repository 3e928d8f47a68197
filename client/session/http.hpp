#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/session/problem.hpp"

// The client's side of plain HTTP, as far as it is the same on every transport.
namespace isosweep::session {

struct HttpQuery {
  std::string path{};  // below an address's prefix
  std::string server_password{};
  std::string operator_password{};
  std::string profile{};

  // Names and values, in printable ASCII whatever the passwords hold.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> headers() const;
};

// For an answer other than the one hoped for. `reason` is its Isosweep-Reason, and `text` its body if that is plain
// text.
Problem http_problem(int status, std::string_view reason, std::string_view text);

}  // namespace isosweep::session
