#pragma once

#include <atomic>

#include "common/generator/generate.hpp"
#include "core/journal/draft.hpp"
#include "core/runtime/tasks.hpp"

namespace isosweep::core {

using LayoutOutcome = std::variant<MadeLayout, proto::Error>;

// What the generator gave, as a match takes it.
LayoutOutcome layout_outcome_of(std::variant<MineLayout, solver::GenerationFailure> generated);

struct LayoutOrder {
  GameId game = 0;
  solver::BoardRequest board{};  // but for its seed
  bool up_front = false;         // no first click waits for it
  Requester requester{};
  // These are for the room's loop. `done` is never called before make() has returned.
  std::function<void(int percent)> progress{};
  std::function<void(const LayoutOutcome&)> done{};
};

// Lays a game's mines, with a secret seed, where that holds nobody up.
class LayoutMaker {
 public:
  virtual ~LayoutMaker() = default;
  virtual void make(Tasks& tasks, LayoutOrder order) = 0;
};

// A layout that is being made. Ending this cancels it, and neither of the order's callbacks is called any more.
class LayoutJob {
 public:
  // `in_turn` runs the order's `done` at once, or when its turn comes.
  LayoutJob(Tasks& tasks, LayoutMaker& maker, LayoutOrder order,
            const std::function<void(std::function<void()>)>& in_turn);
  LayoutJob(const LayoutJob&) = delete;
  LayoutJob& operator=(const LayoutJob&) = delete;
  ~LayoutJob() { *cancelled_ = true; }

 private:
  std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>(false);
};

}  // namespace isosweep::core
