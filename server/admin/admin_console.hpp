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
  // What another server of the cluster tells or asks of this one.
  void receive(const Cluster::Letter& letter, const std::function<void(Cluster::Letter)>& reply) const;

  Backend& backend;
};

}  // namespace isosweep::server
