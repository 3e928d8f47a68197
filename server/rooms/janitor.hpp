#pragma once

#include "server/rooms/shard.hpp"

namespace isosweep::rooms {

// Applies the retention settings, soon after the start and then once a minute.
class Janitor {
 public:
  Janitor(Loop& loop, Services& services, const Shards& shards);

 private:
  void sweep();
  void keep_present_players();
  void erase_next_piece();

  Tasks tasks_;
  const Shards& shards_;
  Alarm alarm_;
  // Of the sweep under way. It stays fixed, so that whoever joins during the sweep is on the safe side of it.
  game::TimePoint visit_cutoff_{};
  int rooms_awaited_ = 0;
};

}  // namespace isosweep::rooms
