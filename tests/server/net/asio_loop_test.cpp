#include "server/net/asio_loop.hpp"

#include <gtest/gtest.h>

#include <future>
#include <thread>

namespace isosweep::testing {
namespace {

using namespace std::chrono_literals;

TEST(AsioLoop, RunsEveryPostAndTimerBeforeDuringAndAfterADoze) {
  server_net::AsioLoop loop;
  const std::jthread thread([&loop](const std::stop_token& stop) {
    const std::stop_callback ending(stop, [&loop] { loop.stop(); });
    loop.run();
  });
  // Dozing begins, runs out, begins again and is barred.
  const auto can_wait = server::Traffic::can_wait;
  for (const auto& [traffic, delay] : {std::pair(can_wait, 1ms), std::pair(can_wait, 120ms), std::pair(can_wait, 7ms),
                                       std::pair(server::Traffic::urgent, 1ms)}) {
    const auto rang = std::make_shared<std::promise<server::Instant>>();
    auto ringing = rang->get_future();
    const server::Instant due = loop.now() + delay;
    loop.post([&loop, rang, due, noted = traffic] {
      loop.note_traffic(noted);
      loop.post([] { throw std::runtime_error("a fault that must not end the loop"); });
      loop.post_at(due, [&loop, rang] { rang->set_value(loop.now()); });
    });
    ASSERT_EQ(ringing.wait_for(60s), std::future_status::ready);
    EXPECT_GE(ringing.get(), due);
  }
}

}  // namespace
}  // namespace isosweep::testing
