#include "server/runtime/worker_pool.hpp"

#include <algorithm>
#include <utility>

#include "core/runtime/failure.hpp"
#include "server/platform/process.hpp"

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
  const auto account = accounts_.try_emplace(job.requester.address).first;
  waiting_.push_back({std::move(job), account, std::chrono::steady_clock::now()});
  ++account->second.waiting;
  if (threads_.size() < std::min(running_ + waiting_.size(), threads_per_address_ + 1)) {
    core::failure_of("Starting a worker", [this] { start_thread(); });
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
  const auto found = accounts_.find(address);
  return found == accounts_.end() ? 0 : found->second.waiting + found->second.running;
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
  if (entry->job.dropped) core::failure_of("Dropping a job", entry->job.dropped);
  --entry->account->second.waiting;
  forget_if_idle(entry->account);
  waiting_.erase(entry);
}

void WorkerPool::drop_cancelled() {
  for (auto next = waiting_.begin(); next != waiting_.end();) {
    const auto entry = next++;
    if (const auto& cancelled = entry->job.requester.cancelled; cancelled && cancelled()) drop(entry);
  }
}

void WorkerPool::forget_if_idle(Accounts::iterator account) {
  if (account->second.waiting + account->second.running == 0) accounts_.erase(account);
}

bool WorkerPool::make_room_for(const std::string& address) {
  if (waiting_.size() < max_waiting_) return true;
  const auto held = [](const Account& account) { return account.waiting + account.running; };
  // The latest job of whoever holds most, if that can be told that it was dropped.
  auto victim = waiting_.end();
  const auto own = accounts_.find(address);
  std::size_t most = (own == accounts_.end() ? 0 : held(own->second)) + 2;
  for (auto entry = waiting_.begin(); entry != waiting_.end(); ++entry) {
    if (!entry->job.dropped || held(entry->account->second) < most) continue;
    most = held(entry->account->second);
    victim = entry;
  }
  if (victim == waiting_.end()) return false;
  drop(victim);
  return true;
}

WorkerPool::Queue::iterator WorkerPool::next_in_turn() {
  drop_cancelled();
  const auto rank = [](const WaitingJob& entry) {
    return std::pair(entry.account->second.running, entry.account->second.last_turn);
  };
  const auto next = std::min_element(waiting_.begin(), waiting_.end(),
                                     [&](const WaitingJob& a, const WaitingJob& b) { return rank(a) < rank(b); });
  return next == waiting_.end() || next->account->second.running >= threads_per_address_ ? waiting_.end() : next;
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
    const auto account = next->account;
    waited_ += std::chrono::steady_clock::now() - next->since;
    waiting_.erase(next);
    --account->second.waiting;
    ++account->second.running;
    account->second.last_turn = ++started_;
    ++running_;
    lock.unlock();
    core::failure_of("A background job", job.run);
    job = {};
    lock.lock();
    --running_;
    --account->second.running;
    forget_if_idle(account);
    // This thread may take another address's job, and leave one that this address may now run.
    if (waiting_.size() > 1) changed_.notify_one();
  }
}

}  // namespace isosweep::server
