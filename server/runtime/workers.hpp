#pragma once

#include <algorithm>
#include <array>

#include "server/runtime/worker_pool.hpp"

namespace isosweep::server {

// The server's pools. They are apart so that no kind of work waits behind a slower kind.
struct Workers {
  explicit Workers(std::size_t max_waiting, unsigned cores = std::clamp(std::thread::hardware_concurrency(), 2U, 8U))
      : reads(cores, max_waiting),
        openings(cores, max_waiting),
        passwords(1, max_waiting),
        advice(cores, max_waiting, WorkerPool::Priority::low),
        boards(2, max_waiting, WorkerPool::Priority::low) {}

  struct NamedPool {
    std::string_view name;
    WorkerPool& pool;
  };
  [[nodiscard]] std::array<NamedPool, 5> all() {
    return {
        {{"reads", reads}, {"openings", openings}, {"passwords", passwords}, {"advice", advice}, {"boards", boards}}};
  }

  [[nodiscard]] std::size_t load() {
    std::size_t jobs = 0;
    for (const NamedPool& each : all()) jobs += each.pool.load();
    return jobs;
  }

  WorkerPool reads;     // waking a room, the room list and admin commands
  WorkerPool openings;  // first clicks, and games that come back
  WorkerPool passwords;
  WorkerPool advice;  // hints, verdicts and replay files
  WorkerPool boards;  // those that are made up front
};

}  // namespace isosweep::server
