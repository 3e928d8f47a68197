#include "server/admin/backup_schedule.hpp"

#include <gtest/gtest.h>

#include <atomic>

#include "tests/support/temporary_folder.hpp"

namespace isosweep::testing {
namespace {

struct Unreadable : store::Original {
  TemporaryFolder folder;
  mutable std::atomic<int> tries = 0;

  [[nodiscard]] const std::filesystem::path& path() const override { return folder.path(); }
  [[nodiscard]] std::uintmax_t bytes_to_copy() const override { return 0; }
  void copy_to(const std::filesystem::path& /*file*/, const std::stop_token& /*stop*/) const override {
    ++tries;
    tries.notify_all();
    throw std::runtime_error("the database is down");
  }
};

TEST(BackupSchedule, WaitsAfterAFailure) {
  const Unreadable data;
  server::Config config;
  config.data = data.path();
  server::Counters counters;
  const server::BackupSchedule schedule(config, data, counters);
  data.tries.wait(0);
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
  // A backup tries two places for its copy.
  EXPECT_LE(data.tries, 2);
}

}  // namespace
}  // namespace isosweep::testing
