#pragma once

#include <functional>
#include <string>

namespace isosweep::core {

// Whose share a piece of work comes out of, and whether they still want it.
struct Requester {
  std::string address{};              // empty for the server itself and its admin commands
  std::function<bool()> cancelled{};  // may be empty, and is called from anywhere
};

// Runs work that must not hold up a room.
class Executor {
 public:
  struct Job {
    Requester requester{};
    std::function<void()> run{};
    // Called instead, from anywhere, if the job is cancelled or pushed out of the queue. It must not use the executor.
    std::function<void()> dropped{};
  };

  virtual ~Executor() = default;

  // False, with nothing called, if there is no room for this address's work.
  [[nodiscard]] virtual bool submit(Job job) = 0;
  // Its jobs that are waiting or running.
  [[nodiscard]] virtual std::size_t load_of(const std::string& address) = 0;
};

}  // namespace isosweep::core
