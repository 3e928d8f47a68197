#pragma once

#include <stop_token>
#include <variant>

#include "server/rooms/tasks.hpp"
#include "server/store/game_records.hpp"

namespace isosweep::rooms {

struct MadeLayout {
  game::SharedLayout layout;
  int bbbv = 0;
};

// Makes a layout and saves its pieces, off the room's thread. Ending the job cancels it: nothing more is written, and
// neither callback is called.
class LayoutJob {
 public:
  using Outcome = std::variant<MadeLayout, proto::Error>;

  // `done` is never called before this returns, and may end the job.
  LayoutJob(Tasks& tasks, store::GameKey key, const Rules& rules, TilePos start,
            const std::function<void(int percent)>& progress, const std::function<void(Outcome)>& done);
  LayoutJob(const LayoutJob&) = delete;
  LayoutJob& operator=(const LayoutJob&) = delete;
  ~LayoutJob() { stop_.request_stop(); }

 private:
  std::stop_source stop_;
};

}  // namespace isosweep::rooms
