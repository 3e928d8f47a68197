#pragma once

#include "common/generator/generate.hpp"

namespace isosweep::solver {

// Lets the generator's loops report progress and learn that they must stop.
class GenerationWatch {
 public:
  explicit GenerationWatch(const GenerationControl& control) : control_(&control) {}

  // Reads the clock, so call it every few thousand steps.
  [[nodiscard]] bool interrupted() const {
    return (control_->cancelled && control_->cancelled()) || std::chrono::steady_clock::now() >= control_->deadline;
  }

  // A value below an earlier one is dropped.
  void report(int percent) {
    if (percent <= reported_) return;
    reported_ = percent;
    if (control_->progress) control_->progress(percent);
  }

 private:
  const GenerationControl* control_;
  int reported_ = 0;
};

}  // namespace isosweep::solver
