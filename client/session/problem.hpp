#pragma once

#include <cstdint>
#include <string>

#include "client/session/address.hpp"
#include "proto/error.hpp"

namespace isosweep::session {

enum class Failure : std::uint8_t {
  host_not_found,
  connection_refused,  // nothing listens on that port
  unreachable,
  timed_out,        // no answer while connecting, or silence afterwards
  bad_ca_file,      // the file of trusted certificates cannot be read
  bad_certificate,  // not trusted, expired, or made for another host
  tls_failed,       // as when the port speaks plain ws
  not_isosweep,     // something answered, in another protocol
  unavailable,      // the server or its proxy is busy, full or down for now
  connection_lost,
  older_server,  // of an earlier release; `detail` is the link for a browser
  newer_server,  // than this page
  unknown_mode,  // the room plays a mode of a later release; `detail` is the same
  rejected,      // the server said why: see Problem::code
};

// Why a connection or a fetch failed.
struct Problem {
  Failure failure = Failure::connection_lost;
  std::string detail{};  // the system's or the server's own words, in English; may be empty
  proto::ErrorCode code = proto::ErrorCode::unknown;
  std::optional<proto::Reason> reason{};

  friend bool operator==(const Problem&, const Problem&) = default;
};

std::string_view name_of(Failure failure);
// One line of English for a person.
std::string describe(const Problem& problem, const Address& address);

}  // namespace isosweep::session
