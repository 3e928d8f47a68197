#pragma once

#include <memory>
#include <optional>
#include <type_traits>
#include <variant>

#include "core/runtime/executor.hpp"
#include "core/runtime/failure.hpp"
#include "core/runtime/loop.hpp"
#include "core/runtime/refusals.hpp"

namespace isosweep::core {

// Sends work away from a loop and brings the results back to it. A result that arrives after the Tasks has ended is
// dropped, so `done` may refer to the Tasks' owner. A job runs elsewhere and may not.
//
// A callback that throws is logged, and may have left its owner half changed. If the owner gave a `discard`, no more
// callbacks run, and `discard` is called on the loop once all that was being saved has landed. It should end the owner,
// which can then be loaded afresh.
class Tasks {
 public:
  // Calls its argument, from anywhere, once all that is being saved has landed.
  using AfterSaving = std::function<void(std::function<void()>)>;

  explicit Tasks(
      Loop& loop, std::function<void()> discard = nullptr,
      AfterSaving after_saving = [](const std::function<void()>& then) { then(); })
      : state_(std::make_shared<TaskState>(TaskState{loop, std::move(discard), std::move(after_saving)})) {}
  Tasks(const Tasks&) = delete;
  Tasks& operator=(const Tasks&) = delete;

  [[nodiscard]] Loop& loop() const { return state_->loop; }
  [[nodiscard]] bool idle() const { return state_->unfinished == 0; }

  // Runs a call from outside, such as a request, here and now, as one of the callbacks.
  template <typename Callback>
  void guard(Callback&& callback) {
    run(state_, callback);
  }

  // Calls start(deliver). Whatever that starts must call `deliver` once, from anywhere; its argument reaches `done` on
  // the loop, and never before this returns.
  template <typename Result, typename Start, typename Done>
  void await(Start&& start, Done done) {
    start(deliverer<Result>(std::move(done)));
    ++state_->unfinished;
  }

  // Calls done(job()), or failed(proto::Error) if the executor's queue is full, the job is cancelled before it starts,
  // or it throws. Exactly one of them is called.
  template <typename Job, typename Done, typename Failed>
  void work(Executor& executor, Requester requester, Job job, Done done, Failed failed) {
    using Outcome = std::variant<std::invoke_result_t<Job>, proto::Error>;
    const auto outcome_of = [](const Job& attempt) {
      try {
        return Outcome(std::in_place_index<0>, attempt());
      } catch (...) {
        return Outcome(std::in_place_index<1>, report_failure("A background job"));
      }
    };
    const auto start = [&](const std::function<void(Outcome)>& deliver) {
      const auto run_job = [job = std::move(job), deliver, outcome_of] { deliver(outcome_of(job)); };
      const auto refuse = [deliver] { deliver(Outcome(std::in_place_index<1>, refusals::busy())); };
      if (!executor.submit({std::move(requester), run_job, refuse})) refuse();
    };
    await<Outcome>(start, [done = std::move(done), failed = std::move(failed)](Outcome outcome) mutable {
      if (outcome.index() == 0) {
        done(std::get<0>(std::move(outcome)));
      } else {
        failed(std::get<1>(std::move(outcome)));
      }
    });
  }

  // A function to call from anywhere, any number of times; each call reaches `receive` on the loop.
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
    std::function<void()> discard;
    AfterSaving after_saving;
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
    state->after_saving([&target = state->loop, discard] { post_surely(target, discard); });
    state->broken = true;
  }

  // Waits for memory if it must, because a result that is lost would be awaited for ever.
  template <typename Task>
  static void post_surely(Loop& target, const Task& task) {
    for (;;) {
      try {
        return target.post(task);
      } catch (const std::bad_alloc&) {
        target.wait_for_memory();
      }
    }
  }

  // It hands `done` over whole, so that what `done` holds is released on the loop.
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

}  // namespace isosweep::core
