#pragma once

#include "server/rooms/shard.hpp"

namespace isosweep::rooms {

// Applies the retention settings, soon after the start and then once a minute.
class Janitor {
 public:
  Janitor(Loop& loop, Services& services, const Shards& shards);

 private:
  void sweep();
  void erase_next_piece();

  Tasks tasks_;
  const Shards& shards_;
  Alarm alarm_;
};

}  // namespace isosweep::rooms
