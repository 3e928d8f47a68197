#pragma once

#include <stop_token>
#include <string>

namespace isosweep::server {

// Whose share a piece of work comes out of, and whether they still want it.
struct Requester {
  std::string address{};  // empty for the server itself and its admin commands
  std::stop_token stop{};
};

}  // namespace isosweep::server
