#include "server/runtime/alarm.hpp"

#include "tests/server/harness/room_fixture.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::testing {
namespace {

using Alarms = RoomTest;

TEST_F(Alarms, RingOnceAtTheEarliestTimeSetSinceTheyLastRangOrWereCancelled) {
  ManualLoop loop;
  server::Tasks tasks(loop, server->backend.store);
  std::vector<server::Instant> rang;
  server::Alarm alarm(tasks, [&] { rang.push_back(loop.now()); });
  std::mt19937 random(5);
  std::vector<server::Instant> expected;
  server::Instant due = server::Instant::max();
  for (int millisecond = 0; millisecond < 5000; ++millisecond) {
    if (const int choice = between(random, 0, 9); choice == 0) {
      alarm.cancel();
      due = server::Instant::max();
    } else if (choice < 3) {
      const server::Instant when = loop.now() + between(random, -2, 30) * 1ms;
      alarm.set(when);
      due = std::min(due, when);
    }
    while (loop.run_due()) {
    }
    if (due <= loop.now()) {
      expected.push_back(loop.now());
      due = server::Instant::max();
    }
    loop.spend(1ms);
  }
  EXPECT_GT(expected.size(), 100U);
  EXPECT_EQ(rang, expected);
}

}  // namespace
}  // namespace isosweep::testing
