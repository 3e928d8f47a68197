#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "server/runtime/requester.hpp"

namespace isosweep::server {

// Threads for work that must not hold up a room, shared fairly among addresses. They take turns; one thread more is
// kept than any one address may use; and a full queue makes room at the cost of whoever has most in it.
class WorkerPool {
 public:
  enum class Priority : std::uint8_t { normal, low };

  struct Job {
    Requester requester{};
    std::function<void()> run{};
    // Called instead, on any thread, if the job is cancelled or pushed out of the queue. It must not use the pool.
    std::function<void()> dropped{};
  };

  struct Usage {
    std::size_t load = 0;
    std::uint64_t started = 0;
    std::chrono::duration<double> waited{};  // by those jobs, in all
  };

  WorkerPool(unsigned threads_per_address, std::size_t max_waiting, Priority priority = Priority::normal);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool() { stop(); }

  // False, with nothing called, if the queue has no room for this address. A job that throws is logged, and its thread
  // goes on.
  [[nodiscard]] bool submit(Job job);
  // The server's own work.
  [[nodiscard]] bool submit(std::function<void()> run) { return submit(Job{.run = std::move(run)}); }
  // Jobs that are waiting or running.
  [[nodiscard]] std::size_t load() { return usage().load; }
  [[nodiscard]] std::size_t load_of(const std::string& address);
  [[nodiscard]] Usage usage();
  // Waits for the running jobs and forgets the rest.
  void stop();

 private:
  // An address with work in the pool.
  struct Household {
    std::size_t waiting = 0;
    std::size_t running = 0;
    std::uint64_t last_turn = 0;
  };
  using Households = std::map<std::string, Household>;

  struct WaitingJob {
    Job job;
    Households::iterator household;
    std::chrono::steady_clock::time_point since;
  };
  using Queue = std::list<WaitingJob>;

  void run(const std::stop_token& stop);

  // These need the lock.
  void start_thread();
  void drop(Queue::iterator entry);
  void drop_cancelled();
  void forget_if_idle(Households::iterator household);
  bool make_room_for(const std::string& address);
  Queue::iterator next_in_turn();

  std::size_t threads_per_address_;
  std::size_t max_waiting_;
  Priority priority_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  Households households_;
  Queue waiting_;
  std::size_t running_ = 0;
  std::uint64_t started_ = 0;
  std::chrono::steady_clock::duration waited_{};
  bool stopped_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace isosweep::server
