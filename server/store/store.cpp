#include "server/store/store.hpp"

#include <spdlog/spdlog.h>

#include <future>

namespace isosweep::store {

void Store::note_commit(std::chrono::steady_clock::time_point began) {
  const auto taken = std::chrono::ceil<std::chrono::microseconds>(std::chrono::steady_clock::now() - began);
  totals_.commit_microseconds += static_cast<std::uint64_t>(taken.count());
  ++totals_.commits;
  if (failing_.exchange(false)) spdlog::info("Saving works again");
}

void Store::note_failed_commit(const std::exception& error, std::size_t jobs) {
  note_failed_commit();
  if (dynamic_cast<const core::StoreError*>(&error) != nullptr) {
    if (!failing_.exchange(true)) spdlog::error("Cannot save, so moves are refused: {}", error.what());
  } else if (jobs == 1) {
    // The fault is a job's, not the database's, and a group's jobs are tried again one by one.
    spdlog::error("A write failed: {}", error.what());
  }
}

void Store::Waiting::report(bool committed) const noexcept {
  try {
    if (done) done(committed);
  } catch (const std::exception& error) {
    spdlog::error("Reporting a commit failed: {}", error.what());
  }
}

bool Store::write_and_wait(Job job, Kind kind) {
  auto committed = std::make_shared<std::promise<bool>>();
  auto result = committed->get_future();
  write(std::move(job), [committed](bool outcome) { committed->set_value(outcome); }, kind);
  return result.get();
}

}  // namespace isosweep::store
