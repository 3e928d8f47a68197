#pragma once

#include "server/rooms/backend.hpp"

namespace isosweep::server {

struct AdminReply {
  bool ok = true;
  std::string text{};  // a tab-separated table, or one sentence
};

// The operator's commands, one a line.
std::string admin_usage();

// What the operator's commands act on.
struct AdminConsole {
  // From any thread. Runs a command on whichever thread it needs, and calls `reply` once from there.
  void run(const std::vector<std::string>& words, const std::function<void(AdminReply)>& reply) const;

  const Shards& shards;
  Backend& backend;
};

}  // namespace isosweep::server
