#include "core/runtime/alarm.hpp"

#include "tests/server/harness/room_fixture.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::testing {
namespace {

TEST(Alarms, RingOnceAtTheEarliestTimeSetSinceTheyLastRangOrWereCancelled) {
  ManualLoop loop;
  core::Tasks tasks(loop);
  std::vector<core::Instant> rang;
  core::Alarm alarm(tasks, [&] { rang.push_back(loop.now()); });
  std::mt19937 random(5);
  std::vector<core::Instant> expected;
  core::Instant due = core::Instant::max();
  for (int millisecond = 0; millisecond < 5000; ++millisecond) {
    if (const int choice = between(random, 0, 9); choice == 0) {
      alarm.cancel();
      due = core::Instant::max();
    } else if (choice < 3) {
      const core::Instant when = loop.now() + between(random, -2, 30) * 1ms;
      alarm.set(when);
      due = std::min(due, when);
    }
    while (loop.run_due()) {
    }
    if (due <= loop.now()) {
      expected.push_back(loop.now());
      due = core::Instant::max();
    }
    loop.spend(1ms);
  }
  EXPECT_GT(expected.size(), 100U);
  EXPECT_EQ(rang, expected);
}

}  // namespace
}  // namespace isosweep::testing
