#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "core/runtime/executor.hpp"

namespace isosweep::server {

// Threads for work that must not hold up a room, shared fairly among addresses. They take turns; one thread more is
// kept than any one address may use; and a full queue makes room at the cost of whoever has most in it.
class WorkerPool final : public core::Executor {
 public:
  enum class Priority : std::uint8_t { normal, low };

  struct Usage {
    std::size_t load = 0;
    std::uint64_t started = 0;
    std::chrono::duration<double> waited{};  // by those jobs, in all
  };

  WorkerPool(unsigned threads_per_address, std::size_t max_waiting, Priority priority = Priority::normal);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool() override { stop(); }

  // A job that throws is logged, and its thread goes on.
  [[nodiscard]] bool submit(Job job) override;
  // The server's own work.
  [[nodiscard]] bool submit(std::function<void()> run) { return submit(Job{.run = std::move(run)}); }
  // Jobs that are waiting or running.
  [[nodiscard]] std::size_t load() { return usage().load; }
  [[nodiscard]] std::size_t load_of(const std::string& address) override;
  [[nodiscard]] Usage usage();
  // Waits for the running jobs and forgets the rest.
  void stop();

 private:
  // An address with work in the pool.
  struct Account {
    std::size_t waiting = 0;
    std::size_t running = 0;
    std::uint64_t last_turn = 0;
  };
  using Accounts = std::map<std::string, Account>;

  struct WaitingJob {
    Job job;
    Accounts::iterator account;
    std::chrono::steady_clock::time_point since;
  };
  using Queue = std::list<WaitingJob>;

  void run(const std::stop_token& stop);

  // These need the lock.
  void start_thread();
  void drop(Queue::iterator entry);
  void drop_cancelled();
  void forget_if_idle(Accounts::iterator account);
  bool make_room_for(const std::string& address);
  Queue::iterator next_in_turn();

  std::size_t threads_per_address_;
  std::size_t max_waiting_;
  Priority priority_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  Accounts accounts_;
  Queue waiting_;
  std::size_t running_ = 0;
  std::uint64_t started_ = 0;
  std::chrono::steady_clock::duration waited_{};
  bool stopped_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace isosweep::server
