#pragma once

#include "server/rooms/backend.hpp"

namespace isosweep::server {

// Applies the retention settings, soon after the start and then once a minute.
class Janitor {
 public:
  Janitor(core::Loop& loop, Backend& backend, const Shards& shards);

 private:
  void sweep();
  void keep_present_players();
  void erase_next_piece();

  StoreTasks tasks_;
  Backend& backend_;
  const Shards& shards_;
  core::Alarm alarm_;
  // Of the sweep under way. It stays fixed, so that whoever joins during the sweep is on the safe side of it.
  game::TimePoint visit_cutoff_{};
  int rooms_awaited_ = 0;
};

}  // namespace isosweep::server
