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
  FileThread() = default;
  ~FileThread();
  FileThread(const FileThread&) = delete;
  FileThread& operator=(const FileThread&) = delete;

  void post(std::function<void()> work);

 private:
  void run();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> queue_;
  bool stopping_ = false;
  std::thread thread_{[this] { run(); }};
};

}  // namespace isosweep::desktop
