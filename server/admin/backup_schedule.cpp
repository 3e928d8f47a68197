#include "server/admin/backup_schedule.hpp"

#include <spdlog/spdlog.h>

#include <condition_variable>

#include "server/platform/process.hpp"

namespace isosweep::server {
namespace {

constexpr std::chrono::minutes backup_check_interval{5};
constexpr std::chrono::hours wait_for_disk_space{1};

}  // namespace

BackupSchedule::BackupSchedule(const Config& config, const store::Original& data, Counters& counters)
    : config_(config), data_(data), counters_(counters), folder_(backup_folder_of(config), config.keep_backups) {
  folder_.remove_unfinished();
  if (config.backup_hours == 0) return;
  folder_.create();
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void BackupSchedule::run(const std::stop_token& stop) const {
  server_platform::lower_thread_priority();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any nothing;
  while (!stop.stop_requested()) {
    std::chrono::minutes pause = backup_check_interval;
    try {
      pause = back_up_if_due(stop);
    } catch (const std::exception& error) {
      if (!stop.stop_requested()) spdlog::error("The scheduled backup failed: {}", error.what());
    }
    nothing.wait_for(lock, stop, pause, [] { return false; });
  }
}

std::chrono::minutes BackupSchedule::back_up_if_due(const std::stop_token& stop) const {
  const std::chrono::hours period(config_.backup_hours);
  folder_.create();
  const auto note_good = [this](std::chrono::system_clock::time_point time) {
    counters_.backed_up_at =
        std::max(counters_.backed_up_at.load(), static_cast<std::uint64_t>(std::chrono::system_clock::to_time_t(time)));
  };
  const auto began = std::chrono::system_clock::now();
  const auto newest = folder_.newest_time();
  if (newest) note_good(*newest);
  if (newest > began - period) return backup_check_interval;
  if (!folder_.has_space_for(data_)) {
    spdlog::warn("Skipped a backup, which would fill the disk of {}. Free some space, or set --backup-dir.",
                 backup_folder_of(config_).string());
    return wait_for_disk_space;
  }
  const auto file = folder_.add(data_, stop);
  note_good(began);
  if (file) {
    spdlog::info("Wrote the backup {}", file->string());
    return backup_check_interval;
  }
  spdlog::info("Skipped a backup, because nothing has changed since the last one");
  return period;
}

}  // namespace isosweep::server
