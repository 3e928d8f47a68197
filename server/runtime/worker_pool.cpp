#include "server/runtime/worker_pool.hpp"

#include <algorithm>
#include <utility>

#include "server/platform/process.hpp"
#include "server/runtime/failure.hpp"

namespace isosweep::server {

// One thread is there from the start, so that a server with no memory for more still gets its work done.
WorkerPool::WorkerPool(unsigned threads_per_address, std::size_t max_waiting, Priority priority)
    : threads_per_address_(threads_per_address), max_waiting_(max_waiting), priority_(priority) {
  start_thread();
}

void WorkerPool::start_thread() {
  threads_.emplace_back([this](const std::stop_token& stop) { run(stop); });
}

bool WorkerPool::submit(Job job) {
  const std::scoped_lock lock(mutex_);
  drop_cancelled();
  if (stopped_ || !make_room_for(job.requester.address)) return false;
  const auto household = households_.try_emplace(job.requester.address).first;
  waiting_.push_back({std::move(job), household, std::chrono::steady_clock::now()});
  ++household->second.waiting;
  if (threads_.size() < std::min(running_ + waiting_.size(), threads_per_address_ + 1)) {
    failure_of("Starting a worker", [this] { start_thread(); });
  }
  changed_.notify_one();
  return true;
}

WorkerPool::Usage WorkerPool::usage() {
  const std::scoped_lock lock(mutex_);
  drop_cancelled();
  return {waiting_.size() + running_, started_, waited_};
}

std::size_t WorkerPool::load_of(const std::string& address) {
  const std::scoped_lock lock(mutex_);
  const auto found = households_.find(address);
  return found == households_.end() ? 0 : found->second.waiting + found->second.running;
}

void WorkerPool::stop() {
  {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
  }
  for (std::jthread& thread : threads_) thread.request_stop();
  threads_.clear();
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
}

void WorkerPool::drop(Queue::iterator entry) {
  if (entry->job.dropped) failure_of("Dropping a job", entry->job.dropped);
  --entry->household->second.waiting;
  forget_if_idle(entry->household);
  waiting_.erase(entry);
}

void WorkerPool::drop_cancelled() {
  for (auto next = waiting_.begin(); next != waiting_.end();) {
    if (const auto entry = next++; entry->job.requester.stop.stop_requested()) drop(entry);
  }
}

void WorkerPool::forget_if_idle(Households::iterator household) {
  if (household->second.waiting + household->second.running == 0) households_.erase(household);
}

bool WorkerPool::make_room_for(const std::string& address) {
  if (waiting_.size() < max_waiting_) return true;
  const auto held = [](const Household& household) { return household.waiting + household.running; };
  // The latest job of whoever holds most, if that can be told that it was dropped.
  auto victim = waiting_.end();
  const auto own = households_.find(address);
  std::size_t most = (own == households_.end() ? 0 : held(own->second)) + 2;
  for (auto entry = waiting_.begin(); entry != waiting_.end(); ++entry) {
    if (!entry->job.dropped || held(entry->household->second) < most) continue;
    most = held(entry->household->second);
    victim = entry;
  }
  if (victim == waiting_.end()) return false;
  drop(victim);
  return true;
}

WorkerPool::Queue::iterator WorkerPool::next_in_turn() {
  drop_cancelled();
  const auto rank = [](const WaitingJob& entry) {
    return std::pair(entry.household->second.running, entry.household->second.last_turn);
  };
  const auto next = std::min_element(waiting_.begin(), waiting_.end(),
                                     [&](const WaitingJob& a, const WaitingJob& b) { return rank(a) < rank(b); });
  return next == waiting_.end() || next->household->second.running >= threads_per_address_ ? waiting_.end() : next;
}

void WorkerPool::run(const std::stop_token& stop) {
  if (priority_ == Priority::low) server_platform::lower_thread_priority();
  std::unique_lock lock(mutex_);
  Queue::iterator next;
  const auto found_work = [&] {
    next = next_in_turn();
    return next != waiting_.end();
  };
  while (changed_.wait(lock, stop, found_work) && !stop.stop_requested()) {
    Job job = std::move(next->job);
    const auto household = next->household;
    waited_ += std::chrono::steady_clock::now() - next->since;
    waiting_.erase(next);
    --household->second.waiting;
    ++household->second.running;
    household->second.last_turn = ++started_;
    ++running_;
    lock.unlock();
    failure_of("A background job", job.run);
    job = {};
    lock.lock();
    --running_;
    --household->second.running;
    forget_if_idle(household);
    // This thread may take another address's job, and leave one that this address may now run.
    if (waiting_.size() > 1) changed_.notify_one();
  }
}

}  // namespace isosweep::server
