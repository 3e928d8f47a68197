#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace isosweep::server {

// Threads for work that must not hold up a room, behind a queue of limited length.
class WorkerPool {
 public:
  WorkerPool(unsigned threads, std::size_t max_waiting);

  // False if the queue is full. A job that throws is logged, and its thread goes on.
  [[nodiscard]] bool submit(std::function<void()> job);
  // Jobs that are waiting or running.
  [[nodiscard]] std::size_t load();
  // Waits for the running jobs and drops the rest.
  void stop();

 private:
  void run(const std::stop_token& stop);

  std::size_t max_waiting_;
  std::mutex mutex_;
  std::condition_variable_any submitted_;
  std::deque<std::function<void()>> waiting_;
  std::size_t running_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace isosweep::server
