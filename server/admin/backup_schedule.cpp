#include "server/admin/backup_schedule.hpp"

#include <spdlog/spdlog.h>

#include <condition_variable>
#include <set>

#include "server/admin/utc_time.hpp"
#include "server/platform/process.hpp"
#include "server/store/backup.hpp"

namespace isosweep::server {
namespace {

constexpr std::chrono::minutes backup_check_interval{5};

// "isosweep-20270115T093000Z.db", which sorts by time.
std::string backup_name(std::chrono::system_clock::time_point time) {
  std::string stamp = utc_text(std::chrono::floor<std::chrono::milliseconds>(time));
  std::erase_if(stamp, [](char letter) { return letter == '-' || letter == ':'; });
  return "isosweep-" + stamp + ".db";
}

std::string without_digits(std::string name) {
  std::replace_if(name.begin(), name.end(), [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
  return name;
}

// One from the future, written while the clock was wrong, would otherwise put off every backup until then.
std::set<std::string> backups_up_to(const std::filesystem::path& folder, const std::string& latest) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::string name = entry.path().filename().string();
    if (without_digits(name) == without_digits(latest) && name <= latest) names.insert(std::move(name));
  }
  return names;
}

}  // namespace

BackupSchedule::BackupSchedule(const Config& config, const store::DataFolder& data)
    : config_(config),
      data_(data),
      folder_(config.backup_folder.empty() ? data.path() / "backups" : config.backup_folder) {
  if (config.backup_hours == 0) return;
  try {
    server_platform::create_private_folder(folder_);
  } catch (const std::system_error& error) {
    throw std::runtime_error(
        fmt::format("Cannot make the folder {} for backups: {}.", folder_.string(), error.code().message()));
  }
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void BackupSchedule::run(const std::stop_token& stop) const {
  server_platform::lower_thread_priority();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any nothing;
  while (!stop.stop_requested()) {
    try {
      back_up_if_due(stop);
    } catch (const std::exception& error) {
      if (!stop.stop_requested()) spdlog::error("The scheduled backup failed: {}", error.what());
    }
    nothing.wait_for(lock, stop, backup_check_interval, [] { return false; });
  }
}

void BackupSchedule::back_up_if_due(const std::stop_token& stop) const {
  const auto now = std::chrono::system_clock::now();
  const std::string name = backup_name(now);
  std::set<std::string> names = backups_up_to(folder_, name);
  if (!names.empty() && *names.rbegin() > backup_name(now - std::chrono::hours(config_.backup_hours))) return;
  store::write_backup_file(folder_ / name, [&](const store::ByteSink& sink) { store::Backup(data_, stop).send(sink); });
  spdlog::info("Wrote the backup {}", (folder_ / name).string());
  names.insert(name);
  while (std::ssize(names) > config_.keep_backups)
    std::filesystem::remove(folder_ / names.extract(names.begin()).value());
}

}  // namespace isosweep::server
