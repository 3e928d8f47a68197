#pragma once

#include <string>

namespace isosweep::server_app {

struct LogConfig {
  std::string format = "text";
  std::string level = "info";
};

// One line for each entry, on standard error, written by a thread of its own so that a blocked log stalls no room.
// Entries that are still waiting are written when this ends.
class Logging {
 public:
  explicit Logging(const LogConfig& config);
  Logging(const Logging&) = delete;
  Logging& operator=(const Logging&) = delete;
  ~Logging();
};

}  // namespace isosweep::server_app
