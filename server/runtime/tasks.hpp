#pragma once

#include <memory>
#include <optional>
#include <type_traits>
#include <variant>

#include "server/runtime/failure.hpp"
#include "server/runtime/loop.hpp"
#include "server/runtime/refusals.hpp"
#include "server/runtime/worker_pool.hpp"
#include "server/store/store.hpp"

namespace isosweep::server {

// Sends work away from a loop's thread and brings the results back to it. A result that arrives after the Tasks has
// ended is dropped, so `done` may refer to the Tasks' owner. A job runs elsewhere and may not.
//
// A callback that throws is logged, and may have left its owner half changed. If the owner gave a `discard`, no more
// callbacks run, and `discard` is called on the loop once all that was being saved has landed. It should end the owner,
// which can then be loaded afresh from the store.
class Tasks {
 public:
  Tasks(Loop& loop, store::Store& store, std::function<void()> discard = nullptr)
      : state_(std::make_shared<TaskState>(TaskState{loop, store, std::move(discard)})) {}
  Tasks(const Tasks&) = delete;
  Tasks& operator=(const Tasks&) = delete;

  [[nodiscard]] Loop& loop() const { return state_->loop; }
  [[nodiscard]] bool idle() const { return state_->unfinished == 0; }

  // Runs a call from outside, such as a request, here and now, as one of the callbacks.
  template <typename Callback>
  void guard(Callback&& callback) {
    run(state_, callback);
  }

  // Commits job(database). Calls done(bool) for a job that returns nothing, and otherwise done(std::optional), which
  // is empty if the job threw or the commit failed.
  template <typename Job, typename Done>
  void save(Job job, Done done) {
    using Result = std::invoke_result_t<Job, store::Database&>;
    if constexpr (std::is_void_v<Result>) {
      state_->store.write(std::move(job), deliverer<bool>(std::move(done)));
    } else {
      auto result = std::make_shared<std::optional<Result>>();
      state_->store.write([result, job = std::move(job)](store::Database& database) { *result = job(database); },
                          [result, deliver = deliverer<std::optional<Result>>(std::move(done))](bool committed) {
                            deliver(committed ? std::move(*result) : std::nullopt);
                          });
    }
    ++state_->unfinished;
  }

  // See Store::try_write_here().
  bool try_save_here(const store::Store::Job& job) { return state_->store.try_write_here(job); }

  // Calls done(job()), or failed(proto::Error) if the workers' queue is full, the job is cancelled before it starts,
  // or it throws. Exactly one of them is called, and never before this returns.
  template <typename Job, typename Done, typename Failed>
  void work(WorkerPool& workers, Requester requester, Job job, Done done, Failed failed) {
    using Outcome = std::variant<std::invoke_result_t<Job>, proto::Error>;
    const auto deliver =
        deliverer<Outcome>([done = std::move(done), failed = std::move(failed)](Outcome outcome) mutable {
          if (outcome.index() == 0) {
            done(std::get<0>(std::move(outcome)));
          } else {
            failed(std::get<1>(std::move(outcome)));
          }
        });
    const auto outcome_of = [](const Job& attempt) {
      try {
        return Outcome(std::in_place_index<0>, attempt());
      } catch (...) {
        return Outcome(std::in_place_index<1>, report_failure("A background job"));
      }
    };
    const auto run_job = [job = std::move(job), deliver, outcome_of] { deliver(outcome_of(job)); };
    const auto refuse = [deliver] { deliver(Outcome(std::in_place_index<1>, refusals::busy())); };
    if (!workers.submit(WorkerPool::Job{std::move(requester), run_job, refuse})) refuse();
    ++state_->unfinished;
  }

  // A function for another thread to call once; its argument reaches `done` on the loop.
  template <typename Result, typename Done>
  std::function<void(Result)> awaiting(Done done) {
    auto deliver = deliverer<Result>(std::move(done));
    ++state_->unfinished;
    return deliver;
  }

  // A function for other threads to call any number of times; each call reaches `receive` on the loop.
  template <typename Value, typename Receive>
  std::function<void(Value)> channel(const Receive& receive) {
    return [&target = loop(), alive = std::weak_ptr(state_), receive](Value value) {
      target.post([alive, receive, value] { run(alive, [&] { receive(value); }); });
    };
  }

  // A function to call later on the loop, which runs the task as one of the callbacks.
  [[nodiscard]] std::function<void()> guarded(std::function<void()> task) {
    return [alive = std::weak_ptr(state_), task = std::move(task)] { run(alive, task); };
  }

  void at(Instant when, std::function<void()> task) { loop().post_at(when, guarded(std::move(task))); }

 private:
  struct TaskState {
    Loop& loop;
    store::Store& store;
    std::function<void()> discard;
    int unfinished = 0;
    bool broken = false;
  };

  template <typename Callback>
  static void run(const std::weak_ptr<TaskState>& alive, const Callback& callback) {
    if (const auto state = alive.lock(); !state || state->broken) return;
    if (failure_of("A room's work", callback)) give_up(alive);
  }

  static void give_up(const std::weak_ptr<TaskState>& alive) {
    const auto state = alive.lock();
    if (!state || !state->discard || state->broken) return;
    const auto discard = [alive] {
      if (const auto owner = alive.lock()) owner->discard();
    };
    state->store.write([](store::Database&) {},
                       [&target = state->loop, discard](bool) { post_surely(target, discard); });
    state->broken = true;
  }

  // Waits for memory if it must, because a result that is lost would be awaited for ever.
  template <typename Task>
  static void post_surely(Loop& target, const Task& task) {
    for (;;) {
      try {
        return target.post(task);
      } catch (const std::bad_alloc&) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
      }
    }
  }

  // A function to call once. It hands `done` over whole, so that what `done` holds is released on the loop's thread.
  template <typename Result, typename Done>
  std::function<void(Result)> deliverer(Done done) {
    struct Delivery {
      Done done;
      std::optional<Result> result{};
    };
    auto holder = std::make_shared<std::unique_ptr<Delivery>>(std::make_unique<Delivery>(Delivery{std::move(done)}));
    return [&target = loop(), alive = std::weak_ptr(state_), holder](Result result) {
      (*holder)->result.emplace(std::move(result));
      post_surely(target, [alive, holder] {
        const auto delivery = std::move(*holder);
        run(alive, [&] {
          --alive.lock()->unfinished;
          delivery->done(std::move(*delivery->result));
        });
      });
    };
  }

  std::shared_ptr<TaskState> state_;
};

}  // namespace isosweep::server
