#include "client/session/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace isosweep::session {
namespace {

struct FailureWords {
  std::string_view name;
  std::string_view headline;
};

// In the order of Failure.
constexpr auto failure_words = std::to_array<FailureWords>({
    {"host_not_found", "There is no host called {host}"},
    {"connection_refused", "No server is listening at {server}"},
    {"unreachable", "Cannot reach {server}"},
    {"timed_out", "{server} does not answer"},
    {"bad_ca_file", "Cannot read the CA file"},
    {"bad_certificate", "The certificate of {server} cannot be trusted"},
    {"tls_failed", "Cannot make a secure connection to {server}"},
    {"not_isosweep", "{server} does not answer like an Isosweep server"},
    {"unavailable", "{server} is not taking players just now"},
    {"connection_lost", "The connection to {server} was lost"},
    {"older_server", "The server runs an earlier release of Isosweep. Ask its host to upgrade, or play in a browser"},
    {"newer_server", "This page is older than the server. Reload it"},
    {"unknown_mode", "This room plays a kind of game from a later release. Upgrade, or play in a browser"},
    {"rejected", "The server turned this player away"},
});
static_assert(failure_words.size() == static_cast<std::size_t>(Failure::rejected) + 1);

std::string headline(Failure failure, const Address& address) {
  return fmt::format(fmt::runtime(failure_words.at(static_cast<std::size_t>(failure)).headline),
                     fmt::arg("host", address.host), fmt::arg("server", address.server_url()));
}

}  // namespace

std::string_view name_of(Failure failure) { return failure_words.at(static_cast<std::size_t>(failure)).name; }

std::string describe(const Problem& problem, const Address& address) {
  // The detail may come from a stranger's server, and goes to a terminal.
  std::string detail = problem.detail;
  std::replace_if(detail.begin(), detail.end(), [](unsigned char c) { return c < ' ' || c == '\x7f'; }, ' ');
  if (detail.empty()) return headline(problem.failure, address) + ".";
  if (problem.failure == Failure::rejected) return detail;
  return headline(problem.failure, address) + " (" + detail + ").";
}

}  // namespace isosweep::session
