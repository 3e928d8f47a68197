#include "client/session/problem.hpp"

#include <algorithm>

namespace isosweep::session {
namespace {

std::string headline(Failure failure, const Address& address) {
  const std::string server = address.server_url();
  switch (failure) {
    case Failure::host_not_found:
      return "There is no host called " + address.host;
    case Failure::connection_refused:
      return "No server is listening at " + server;
    case Failure::unreachable:
      return "Cannot reach " + server;
    case Failure::timed_out:
      return server + " does not answer";
    case Failure::bad_ca_file:
      return "Cannot read the CA file";
    case Failure::bad_certificate:
      return "The certificate of " + server + " cannot be trusted";
    case Failure::tls_failed:
      return "Cannot make a secure connection to " + server;
    case Failure::not_isosweep:
      return server + " does not answer like an Isosweep server";
    case Failure::unavailable:
      return server + " is not taking players just now";
    case Failure::connection_lost:
      return "The connection to " + server + " was lost";
    case Failure::older_server:
      return "The server runs an earlier release of Isosweep. Ask its host to upgrade, or play in a browser";
    case Failure::newer_server:
      return "This page is older than the server. Reload it";
    case Failure::unknown_mode:
      return "This room plays a kind of game from a later release. Upgrade, or play in a browser";
    case Failure::rejected:
      break;
  }
  return "The server turned this player away";
}

}  // namespace

std::string describe(const Problem& problem, const Address& address) {
  // The detail may come from a stranger's server, and goes to a terminal.
  std::string detail = problem.detail;
  std::replace_if(detail.begin(), detail.end(), [](unsigned char c) { return c < ' ' || c == '\x7f'; }, ' ');
  if (detail.empty()) return headline(problem.failure, address) + ".";
  if (problem.failure == Failure::rejected) return detail;
  return headline(problem.failure, address) + " (" + detail + ").";
}

}  // namespace isosweep::session
