#pragma once

#include <memory>
#include <optional>
#include <type_traits>

#include "server/rooms/loop.hpp"
#include "server/rooms/services.hpp"

namespace isosweep::rooms {

// Sends work away from a loop's thread and brings the results back to it. A result that arrives after the Tasks has
// ended is dropped, so `done` may refer to the Tasks' owner. A job runs elsewhere and may not.
class Tasks {
 public:
  Tasks(Loop& loop, Services& services) : loop_(loop), services_(services) {}
  Tasks(const Tasks&) = delete;
  Tasks& operator=(const Tasks&) = delete;

  [[nodiscard]] Loop& loop() const { return loop_; }
  [[nodiscard]] Services& services() const { return services_; }
  [[nodiscard]] bool idle() const { return *unfinished_ == 0; }

  // Commits job(database). Calls done(bool) for a job that returns nothing, and otherwise done(std::optional), which
  // is empty if the commit failed.
  template <typename Job, typename Done>
  void save(Job job, Done done) {
    using Result = std::invoke_result_t<Job, store::Database&>;
    ++*unfinished_;
    if constexpr (std::is_void_v<Result>) {
      services_.store.write(std::move(job), deliverer<bool>(std::move(done)));
    } else {
      auto result = std::make_shared<std::optional<Result>>();
      services_.store.write([result, job = std::move(job)](store::Database& database) { *result = job(database); },
                            [result, deliver = deliverer<std::optional<Result>>(std::move(done))](bool committed) {
                              deliver(committed ? std::move(*result) : std::nullopt);
                            });
    }
  }

  // Calls done(job()). False, and calls neither, if the workers' queue is full.
  template <typename Job, typename Done>
  [[nodiscard]] bool work(Workers& workers, Job job, Done done) {
    const bool queued = workers.submit(
        [job = std::move(job), deliver = deliverer<std::invoke_result_t<Job>>(std::move(done))] { deliver(job()); });
    if (queued) ++*unfinished_;
    return queued;
  }

  // A function for other threads to call any number of times; each call reaches `receive` on the loop.
  template <typename Value, typename Receive>
  std::function<void(Value)> channel(const Receive& receive) {
    return [&loop = loop_, alive = std::weak_ptr(unfinished_), receive](Value value) {
      loop.post([alive, receive, value] {
        if (!alive.expired()) receive(value);
      });
    };
  }

  void at(Instant when, std::function<void()> task) {
    loop_.post_at(when, [alive = std::weak_ptr(unfinished_), task = std::move(task)] {
      if (!alive.expired()) task();
    });
  }

 private:
  // A function to call once. It hands `done` over whole, so that what `done` holds is released on the loop's thread.
  template <typename Result, typename Done>
  std::function<void(Result)> deliverer(Done done) {
    struct Delivery {
      Done done;
      std::optional<Result> result{};
    };
    auto holder = std::make_shared<std::shared_ptr<Delivery>>(std::make_shared<Delivery>(Delivery{std::move(done)}));
    return [&loop = loop_, alive = std::weak_ptr(unfinished_), holder](Result result) {
      (*holder)->result.emplace(std::move(result));
      loop.post([alive, delivery = std::move(*holder)] {
        if (alive.expired()) return;
        --*alive.lock();
        delivery->done(std::move(*delivery->result));
      });
    };
  }

  Loop& loop_;
  Services& services_;
  std::shared_ptr<int> unfinished_ = std::make_shared<int>(0);
};

// Calls its function once at the earliest of the times that it has been set for.
class Alarm {
 public:
  Alarm(Tasks& tasks, std::function<void()> ring) : tasks_(tasks), ring_(std::move(ring)) {}

  void set(Instant when) {
    if (due_ && *due_ <= when) return;
    due_ = when;
    tasks_.at(when, [this, when] {
      if (due_ != when) return;
      due_.reset();
      ring_();
    });
  }
  void set_after(Instant::duration delay) { set(tasks_.loop().now() + delay); }
  void cancel() { due_.reset(); }

 private:
  Tasks& tasks_;
  std::function<void()> ring_;
  std::optional<Instant> due_;
};

}  // namespace isosweep::rooms
