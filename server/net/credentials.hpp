#pragma once

#include <string>
#include <string_view>

#include "server/runtime/config.hpp"

namespace isosweep::server_net {

// What the passwords in a request are good for.
struct Clearance {
  bool may_read = false;  // the room list and the metrics
  bool is_operator = false;
  bool guessed_wrong = false;
};

// The passwords that an HTTP request carries, each as it is or with percent escapes.
class Credentials {
 public:
  // The arguments after `config` are the request's Authorization and Isosweep-Operator-Password.
  Credentials(const server::Config& config, std::string_view authorization, std::string_view operator_password);

  // Whether the answer would tell if a password is right.
  [[nodiscard]] bool is_guess() const;
  // As at a join, the operators' password is looked at only once the server's is right.
  [[nodiscard]] Clearance judge() const;

 private:
  const server::Config& config_;
  std::string server_password_;
  std::string operator_password_;
};

}  // namespace isosweep::server_net
