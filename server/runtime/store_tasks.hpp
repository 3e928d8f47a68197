#pragma once

#include "core/runtime/alarm.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

// Tasks that can also write to the store.
class StoreTasks : public core::Tasks {
 public:
  StoreTasks(core::Loop& loop, store::Store& store, std::function<void()> discard = nullptr)
      : Tasks(loop, std::move(discard),
              [&store](const std::function<void()>& then) {
                store.write([](store::Database&) {}, [then](bool) { then(); });
              }),
        store_(store) {}

  // Commits job(database). Calls done(bool) for a job that returns nothing, and otherwise done(std::optional), which
  // is empty if the job threw or the commit failed.
  template <typename Job, typename Done>
  void save(Job job, Done done, store::Store::Space space = store::Store::Space::ordinary) {
    using Result = std::invoke_result_t<Job, store::Database&>;
    if constexpr (std::is_void_v<Result>) {
      await<bool>([&](store::Store::Done deliver) { store_.write(std::move(job), std::move(deliver), space); },
                  std::move(done));
    } else {
      const auto start = [&](const std::function<void(std::optional<Result>)>& deliver) {
        auto result = std::make_shared<std::optional<Result>>();
        store_.write([result, job = std::move(job)](store::Database& database) { *result = job(database); },
                     [result, deliver](bool committed) { deliver(committed ? std::move(*result) : std::nullopt); },
                     space);
      };
      await<std::optional<Result>>(start, std::move(done));
    }
  }

  // For what may be lost without harm.
  void save(store::Store::Job job) {
    save(std::move(job), [](bool /*committed*/) {});
  }

 private:
  store::Store& store_;
};

}  // namespace isosweep::server
