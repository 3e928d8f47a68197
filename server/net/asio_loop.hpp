#pragma once

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <thread>

#include "core/runtime/failure.hpp"
#include "core/runtime/loop.hpp"

namespace isosweep::server_net {

namespace asio = boost::asio;
using IoError = boost::system::error_code;
// Naming the executor's type saves an allocation and an indirect call in every operation.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Timer =
    asio::basic_waitable_timer<std::chrono::steady_clock, asio::wait_traits<std::chrono::steady_clock>, Executor>;

class AsioLoop final : public core::Loop {
 public:
  void post(std::function<void()> task) override { asio::post(context_, std::move(task)); }

  void post_at(core::Instant when, std::function<void()> task) override {
    if (when <= now()) return post(std::move(task));
    auto timer = std::make_unique<Timer>(executor(), when);
    Timer& waiting = *timer;
    waiting.async_wait([timer = std::move(timer), task = std::move(task)](IoError) { task(); });
  }

  void wait_for_memory() override { std::this_thread::sleep_for(std::chrono::milliseconds(10)); }

  [[nodiscard]] core::Instant now() const override { return std::chrono::steady_clock::now(); }
  [[nodiscard]] game::TimePoint wall_time() const override {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  }

  [[nodiscard]] Executor executor() { return context_.get_executor(); }

  // Until stop(), which any thread may call. A handler that throws is logged, and the others go on.
  void run() {
    const auto keep_running = asio::make_work_guard(context_);
    while (!context_.stopped()) core::failure_of("Work on a room's thread", [this] { context_.run(); });
  }
  void stop() { context_.stop(); }

 private:
  asio::io_context context_{1};
};

}  // namespace isosweep::server_net
