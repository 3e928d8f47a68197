#pragma once

#include "core/match/layout_job.hpp"

namespace isosweep::local {

using Generated = std::variant<MineLayout, solver::GenerationFailure>;

// Makes a board where that does not hold up the window, such as in a browser's worker. It heeds the control as the
// generator does. Unless it was cancelled, it calls `done` later, once, on the window's thread.
using BackgroundGenerator =
    std::function<void(const solver::BoardRequest&, solver::GenerationControl, std::function<void(Generated)> done)>;

// A board that a first click waits for nearly always takes less than a frame, so it is tried at once. If it proves slow
// it goes to the background, as does any board that is made before play, with its progress shown.
class LocalLayouts final : public core::LayoutMaker {
 public:
  // Without a `background`, every board is made at once.
  explicit LocalLayouts(BackgroundGenerator background) : background_(std::move(background)) {}

  void make(core::Tasks& tasks, core::LayoutOrder order) override;

 private:
  BackgroundGenerator background_;
};

}  // namespace isosweep::local
