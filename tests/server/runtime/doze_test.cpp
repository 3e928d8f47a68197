#include "server/runtime/doze.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace isosweep::testing {
namespace {

using namespace std::chrono_literals;
using server::Traffic;

constexpr server::Instant some_instant{1000h};

TEST(Doze, IsAllowedOnlyWhileAllRecentTrafficCanWait) {
  server::Doze doze;
  EXPECT_FALSE(doze.allowed(some_instant));
  doze.note(Traffic::can_wait, some_instant);
  EXPECT_EQ(doze.end(some_instant + 99ms), some_instant + 102ms);
  EXPECT_FALSE(doze.allowed(some_instant + 100ms));

  doze.note(Traffic::urgent, some_instant + 1s);
  doze.note(Traffic::can_wait, some_instant + 1990ms);
  EXPECT_EQ(doze.end(some_instant + 1999ms), some_instant + 1999ms);
  EXPECT_TRUE(doze.allowed(some_instant + 2s));
}

TEST(Doze, EndsJustBeforeEachTimerAndAtIt) {
  server::Doze doze;
  doze.note(Traffic::can_wait, some_instant);
  for (const auto delay : {9ms, 4ms, 4ms}) doze.add_timer(some_instant + delay);
  server::Instant now = some_instant;
  for (const auto expected : {3000us, 3700us, 4000us, 7000us, 8700us, 9000us, 12000us}) {
    now = doze.end(now);
    EXPECT_EQ(now, some_instant + expected);
    doze.remove_timers_up_to(now);
  }
}

TEST(Doze, IsEndedOnceByAWakeFromBeforeOrDuringIt) {
  using Clock = std::chrono::steady_clock;
  server::Doze doze;
  const server::Instant far_off = Clock::now() + 60s;
  doze.wake();
  doze.until(far_off);
  const std::jthread other([&] { doze.wake(); });
  doze.until(far_off);
  EXPECT_LT(Clock::now(), far_off);

  const server::Instant soon = Clock::now() + 2ms;
  doze.until(soon);
  EXPECT_GE(Clock::now(), soon);
}

}  // namespace
}  // namespace isosweep::testing
