#pragma once

#include "server/rooms/backend.hpp"
#include "server/store/forgetting.hpp"

namespace isosweep::server {

// Applies the retention settings, soon after the start and then once a minute.
class Janitor {
 public:
  Janitor(core::Loop& loop, Backend& backend);

 private:
  void sweep();
  void keep_present_players();
  void erase_next_piece();

  StoreTasks tasks_;
  Backend& backend_;
  core::Alarm alarm_;
  // Of the sweep under way. They stay fixed, so that whoever joins during the sweep is on the safe side of them.
  store::Cutoffs cutoffs_;
  int rooms_awaited_ = 0;
};

}  // namespace isosweep::server
