#include "server/net/asio_loop.hpp"

#include <gtest/gtest.h>

#include <future>
#include <thread>

namespace isosweep::testing {
namespace {

using namespace std::chrono_literals;

TEST(AsioLoop, RunsEveryPostAndTimerThoughOneThrows) {
  server_net::AsioLoop loop;
  const std::jthread thread([&loop](const std::stop_token& stop) {
    const std::stop_callback ending(stop, [&loop] { loop.stop(); });
    loop.run();
  });
  for (const auto delay : {0ms, 7ms}) {
    const auto rang = std::make_shared<std::promise<core::Instant>>();
    auto ringing = rang->get_future();
    const core::Instant due = loop.now() + delay;
    loop.post([&loop, rang, due] {
      loop.post([] { throw std::runtime_error("a fault that must not end the loop"); });
      loop.post_at(due, [&loop, rang] { rang->set_value(loop.now()); });
    });
    ASSERT_EQ(ringing.wait_for(60s), std::future_status::ready);
    EXPECT_GE(ringing.get(), due);
  }
}

}  // namespace
}  // namespace isosweep::testing
