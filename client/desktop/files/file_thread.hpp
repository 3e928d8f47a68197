#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace isosweep::desktop {

// The desktop's storage::Background. It finishes what it was given before it ends, so that no save is lost.
class FileThread {
 public:
  void post(std::function<void()> work);

 private:
  void run(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::function<void()>> queue_;
  std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

}  // namespace isosweep::desktop
