#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/session/destination.hpp"

namespace isosweep::session {

struct StillStarting {};

struct StartFailure {
  enum class Cause : std::uint8_t { not_installed, stopped };

  Cause cause = Cause::stopped;
  std::string detail{};  // in English; empty if it stopped without a word
  std::string log{};     // where its log is
};

// A server that runs beside the client for as long as this object lives.
class LocalServer {
 public:
  using Progress = std::variant<StillStarting, Destination, StartFailure>;

  virtual ~LocalServer() = default;

  // Never blocks.
  virtual Progress poll() = 0;
  // Players and spectators in all its rooms, or nothing if it does not say at once.
  virtual std::optional<int> count_players() = 0;
};

}  // namespace isosweep::session
