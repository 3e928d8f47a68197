#include <gtest/gtest.h>

#include <future>

#include "core/runtime/time_shares.hpp"
#include "server/runtime/worker_pool.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

// One thread for each address, and every job that is named "slow" lasts until finish().
class FairQueue : public ::testing::Test {
 protected:
  bool submit(const std::string& address, const std::string& name, const std::stop_token& stop = {}) {
    const auto run = [this, name] {
      note(name);
      if (name == "slow") open.wait();
    };
    return pool.submit(server::WorkerPool::Job{
        {address, [stop] { return stop.stop_requested(); }}, run, [this, name] { note("dropped " + name); }});
  }
  void note(const std::string& line) {
    const std::scoped_lock lock(mutex);
    lines.push_back(line);
    noted.notify_all();
  }
  Rows first(std::size_t count) {
    std::unique_lock lock(mutex);
    noted.wait_for(lock, 60s, [&] { return lines.size() >= count; });
    return lines;
  }
  void TearDown() override { gate.set_value(); }

  std::mutex mutex;
  std::condition_variable noted;
  Rows lines;
  std::promise<void> gate;
  std::shared_future<void> open = gate.get_future().share();
  server::WorkerPool pool{1, 3};
};

TEST_F(FairQueue, AnotherAddressPassesOneThatHasFilledIt) {
  submit("a", "slow");
  first(1);
  for (const char* name : {"a1", "a2", "a3"}) EXPECT_TRUE(submit("a", name));
  EXPECT_FALSE(submit("a", "a4"));
  EXPECT_TRUE(submit("b", "b1"));
  EXPECT_EQ(first(3), (Rows{"slow", "dropped a3", "b1"}));
}

TEST_F(FairQueue, CancelledWorkLeavesIt) {
  submit("a", "slow");
  first(1);
  std::stop_source cancel;
  for (const char* name : {"a1", "a2", "a3"}) submit("a", name, cancel.get_token());
  cancel.request_stop();
  EXPECT_TRUE(submit("a", "a4"));
  EXPECT_EQ(pool.load(), 2U);
  EXPECT_EQ(first(4), (Rows{"slow", "dropped a1", "dropped a2", "dropped a3"}));
}

TEST(TimeShares, AnAddressGetsAllOfAThreadAloneAndHalfOfItBesideAnother) {
  ManualLoop loop;
  const auto shares = std::make_shared<core::TimeShares>(loop);
  const auto busy = shares->account_of("a");
  const auto work = [&](const auto& account, std::chrono::milliseconds time) {
    const core::TimeShares::Meter meter(account);
    loop.spend(time);
  };
  for (int piece = 0; piece < 1000; ++piece) work(busy, 10ms);
  EXPECT_FALSE(busy->must_wait());

  const auto quiet = shares->account_of("b");
  work(quiet, 1ms);
  work(busy, 10ms);
  EXPECT_TRUE(busy->must_wait());
  EXPECT_FALSE(quiet->must_wait());
  const core::Instant start = loop.now();
  int done = 0;
  for (int piece = 0; piece < 100; ++piece) {
    busy->defer([&, piece] {
      EXPECT_EQ(done++, piece);
      work(busy, 10ms);
    });
  }
  while (done < 100) {
    if (!loop.run_due()) loop.skip_towards(start + 1h);
  }
  EXPECT_NEAR(std::chrono::duration<double>(loop.now() - start).count(), 2.0, 0.05);
}

}  // namespace
}  // namespace isosweep::testing
