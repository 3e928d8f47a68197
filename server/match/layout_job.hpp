#pragma once

#include <stop_token>
#include <variant>

#include "server/runtime/tasks.hpp"
#include "server/store/game_records.hpp"

namespace isosweep::server {

struct MadeLayout {
  game::SharedLayout layout;
  int bbbv = 0;
};

using LayoutOutcome = std::variant<MadeLayout, proto::Error>;

struct LayoutOrder {
  store::GameKey game = 0;
  Rules rules;
  TilePos start;
  std::string address;  // whose share of the workers it takes
  std::function<void(int percent)> progress;
  // Runs a task on the loop, at once or when its turn comes.
  std::function<void(std::function<void()>)> in_turn;
  // Never called before the job has been made, and may end it.
  std::function<void(const LayoutOutcome&)> done;
};

// Makes a layout and saves its pieces, off the room's thread. Ending the job cancels it: nothing more is written, and
// neither callback is called.
class LayoutJob {
 public:
  LayoutJob(Tasks& tasks, WorkerPool& workers, store::Store& store, std::chrono::seconds allowed,
            const LayoutOrder& order);
  LayoutJob(const LayoutJob&) = delete;
  LayoutJob& operator=(const LayoutJob&) = delete;
  ~LayoutJob() { stop_.request_stop(); }

 private:
  std::stop_source stop_;
};

}  // namespace isosweep::server
