#pragma once

#include "core/runtime/alarm.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

// Tasks that can also write to the store. Their jobs are committed in order.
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
    requires(!std::is_enum_v<Done>)
  void save(Job job, Done done, store::Store::Kind kind = store::Store::Kind::ordinary) {
    using Result = std::invoke_result_t<Job, store::Database&>;
    if (kind == store::Store::Kind::within_room && jobs_in_turn_ > 0) kind = store::Store::Kind::ordinary;
    const int in_turn = kind == store::Store::Kind::within_room ? 0 : 1;
    auto finish = [this, in_turn, done = std::move(done)](auto&& outcome) mutable {
      jobs_in_turn_ -= in_turn;
      done(std::forward<decltype(outcome)>(outcome));
    };
    if constexpr (std::is_void_v<Result>) {
      await<bool>([&](store::Store::Done deliver) { store_.write(std::move(job), std::move(deliver), kind); },
                  std::move(finish));
    } else {
      const auto start = [&](const std::function<void(std::optional<Result>)>& deliver) {
        auto result = std::make_shared<std::optional<Result>>();
        store_.write([result, job = std::move(job)](store::Database& database) { *result = job(database); },
                     [result, deliver](bool committed) { deliver(committed ? std::move(*result) : std::nullopt); },
                     kind);
      };
      await<std::optional<Result>>(start, std::move(finish));
    }
    jobs_in_turn_ += in_turn;
  }

  // For what may be lost without harm.
  void save(store::Store::Job job, store::Store::Kind kind = store::Store::Kind::ordinary) {
    save(std::move(job), [](bool /*committed*/) {}, kind);
  }

 private:
  store::Store& store_;
  int jobs_in_turn_ = 0;  // which a later job of these tasks must not overtake
};

}  // namespace isosweep::server
