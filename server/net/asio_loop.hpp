#pragma once

#include <atomic>
#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>

#include "server/runtime/doze.hpp"
#include "server/runtime/failure.hpp"
#include "server/runtime/loop.hpp"

namespace isosweep::server_net {

namespace asio = boost::asio;
using IoError = boost::system::error_code;
// Naming the executor's type saves an allocation and an indirect call in every operation.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Timer =
    asio::basic_waitable_timer<std::chrono::steady_clock, asio::wait_traits<std::chrono::steady_clock>, Executor>;

class AsioLoop final : public server::Loop {
 public:
  void post(std::function<void()> task) override {
    asio::post(context_, std::move(task));
    doze_.wake();
  }

  void post_at(server::Instant when, std::function<void()> task) override {
    if (when <= now()) return post(std::move(task));
    auto timer = std::make_unique<Timer>(executor(), when);
    Timer& waiting = *timer;
    doze_.add_timer(when);
    waiting.async_wait([this, when, timer = std::move(timer), task = std::move(task)](IoError) {
      doze_.remove_timers_up_to(when);
      task();
    });
  }

  void note_traffic(server::Traffic traffic) override {
    const server::Instant time = now();
    doze_.note(traffic, time);
    // Makes take_turn() return and choose again.
    if (!dozing_ && doze_.allowed(time)) context_.stop();
  }

  [[nodiscard]] server::Instant now() const override { return std::chrono::steady_clock::now(); }
  [[nodiscard]] game::TimePoint wall_time() const override {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  }

  [[nodiscard]] Executor executor() { return context_.get_executor(); }

  // Until stop(), which any thread may call. A handler that throws is logged, and the others go on.
  void run() {
    const auto keep_running = asio::make_work_guard(context_);
    while (!stopped_) {
      server::failure_of("Work on a room's thread", [this] { take_turn(); });
      context_.restart();
    }
  }
  void stop() {
    stopped_ = true;
    context_.stop();
  }

 private:
  void take_turn() {
    dozing_ = doze_.allowed(now());
    if (dozing_) {
      context_.poll();
      doze_.until(doze_.end(now()));
    } else {
      context_.run();
    }
  }

  server::Doze doze_;
  bool dozing_ = false;
  std::atomic<bool> stopped_ = false;
  asio::io_context context_{1};
};

}  // namespace isosweep::server_net
