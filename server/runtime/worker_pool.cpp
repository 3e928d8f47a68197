#include "server/runtime/worker_pool.hpp"

#include "server/runtime/failure.hpp"

namespace isosweep::server {

WorkerPool::WorkerPool(unsigned threads, std::size_t max_waiting) : max_waiting_(max_waiting) {
  while (threads_.size() < threads) threads_.emplace_back([this](const std::stop_token& stop) { run(stop); });
}

bool WorkerPool::submit(std::function<void()> job) {
  {
    const std::scoped_lock lock(mutex_);
    if (waiting_.size() >= max_waiting_) return false;
    waiting_.push_back(std::move(job));
  }
  submitted_.notify_one();
  return true;
}

std::size_t WorkerPool::load() {
  const std::scoped_lock lock(mutex_);
  return waiting_.size() + running_;
}

void WorkerPool::stop() {
  for (std::jthread& thread : threads_) thread.request_stop();
  threads_.clear();
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
}

void WorkerPool::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (submitted_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    std::function<void()> job = std::move(waiting_.front());
    waiting_.pop_front();
    ++running_;
    lock.unlock();
    failure_of("A background job", job);
    job = nullptr;
    lock.lock();
    --running_;
  }
}

}  // namespace isosweep::server
