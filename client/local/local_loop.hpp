#pragma once

#include <map>

#include "core/runtime/executor.hpp"
#include "core/runtime/loop.hpp"

namespace isosweep::local {

struct Clocks {
  std::function<core::Instant()> steady = [] { return std::chrono::steady_clock::now(); };
  std::function<game::TimePoint()> wall = [] {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  };
};

// Runs tasks, timers and jobs on the window's thread, whenever it is asked to.
class LocalLoop final : public core::Loop, public core::Executor {
 public:
  explicit LocalLoop(Clocks clocks) : clocks_(std::move(clocks)) {}

  // Also what becomes due meanwhile.
  void run_due() {
    while (!tasks_.empty() && tasks_.begin()->first <= now()) tasks_.extract(tasks_.begin()).mapped()();
  }

  void post(std::function<void()> task) override { post_at(now(), std::move(task)); }
  void post_at(core::Instant when, std::function<void()> task) override {
    tasks_.emplace(std::max(when, now()), std::move(task));
  }
  void wait_for_memory() override { throw std::bad_alloc(); }
  [[nodiscard]] core::Instant now() const override { return clocks_.steady(); }
  [[nodiscard]] game::TimePoint wall_time() const override { return clocks_.wall(); }

  [[nodiscard]] bool submit(Job job) override {
    post(std::move(job.run));
    return true;
  }
  [[nodiscard]] std::size_t load_of(const std::string& /*address*/) override { return 0; }

 private:
  Clocks clocks_;
  std::multimap<core::Instant, std::function<void()>> tasks_;
};

}  // namespace isosweep::local
