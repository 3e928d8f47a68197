#pragma once

#include "server/rooms/shard.hpp"

namespace isosweep::rooms {

struct AdminReply {
  bool ok = true;
  std::string text{};  // a tab-separated table, or one sentence
};

// The operator's commands, one a line.
std::string admin_usage();

// Runs a command on whichever thread it needs, and calls `reply` once from there.
void run_admin_command(Services& services, const Shards& shards, const std::vector<std::string>& words,
                       const std::function<void(AdminReply)>& reply);

}  // namespace isosweep::rooms
