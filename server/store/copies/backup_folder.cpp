#include "server/store/copies/backup_folder.hpp"

#include <spdlog/fmt/chrono.h>
#include <spdlog/fmt/fmt.h>

namespace isosweep::store {
namespace {

std::string without_digits(std::string name) {
  std::replace_if(name.begin(), name.end(), [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
  return name;
}

bool can_spare(const std::filesystem::path& folder, std::uintmax_t bytes) {
  std::error_code unknown;
  const std::filesystem::space_info disk = std::filesystem::space(folder, unknown);
  return unknown || disk.available >= bytes + std::min(disk.capacity / 10, std::uintmax_t{1} << 30U);
}

}  // namespace

BackupFolder::BackupFolder(std::filesystem::path path, int kept, const std::string& label)
    : path_(std::move(path)), kept_(kept), ending_(label.empty() ? ".db" : "-" + label + ".db") {}

void BackupFolder::create() const {
  try {
    server_platform::create_private_folder(path_);
  } catch (const std::system_error& error) {
    throw core::StoreError(
        fmt::format("Cannot make the folder {} for backups: {}.", path_.string(), error.code().message()));
  }
}

void BackupFolder::remove_unfinished() const {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(path_, ignored)) {
    const std::string name = without_digits(entry.path().filename().string());
    if (name.starts_with("isosweep-00000000T000000Z") && name.find(".db.partial") != std::string::npos) {
      std::filesystem::remove(entry, ignored);
    }
  }
  remove_scratch_folders(path_);
}

std::string BackupFolder::name_at(std::chrono::system_clock::time_point time) const {
  return fmt::format("isosweep-{:%Y%m%dT%H%M%S}Z{}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)), ending_);
}

// Without those from the future. One written while the clock was wrong would otherwise put off every backup until then.
std::set<std::string> BackupFolder::names() const {
  const std::string latest = name_at(std::chrono::system_clock::now());
  std::set<std::string> found;
  for (const auto& entry : std::filesystem::directory_iterator(path_)) {
    std::string name = entry.path().filename().string();
    if (without_digits(name) == without_digits(latest) && name <= latest) found.insert(std::move(name));
  }
  return found;
}

std::optional<std::chrono::system_clock::time_point> BackupFolder::newest_time() const {
  using namespace std::chrono;
  const std::set<std::string> found = names();
  if (found.empty()) return std::nullopt;
  const std::string stamp = found.rbegin()->substr(std::string_view("isosweep-").size());
  const auto number = [&](std::size_t at, std::size_t digits) { return std::stoi(stamp.substr(at, digits)); };
  return sys_days(year(number(0, 4)) / number(4, 2) / number(6, 2)) + hours(number(9, 2)) + minutes(number(11, 2)) +
         seconds(number(13, 2));
}

// The copy waits in a scratch folder until the file is written, and the two may be on one disk.
bool BackupFolder::has_space_for(const Original& data) const { return can_spare(path_, 2 * data.bytes_to_copy()); }

std::optional<std::filesystem::path> BackupFolder::add(const Original& data, const std::stop_token& stop) const {
  std::set<std::string> found = names();
  const Backup backup(data, stop, can_spare(data.path(), data.bytes_to_copy()) ? data.path() : path_);
  if (!found.empty() && backup.equals(path_ / *found.rbegin())) return std::nullopt;
  // Two starts may fall in one second.
  auto time = std::chrono::system_clock::now();
  while (std::filesystem::exists(path_ / name_at(time))) time += std::chrono::seconds(1);
  const std::string name = name_at(time);
  write_backup_file(path_ / name, [&](const ByteSink& sink) { backup.send(sink); });
  found.insert(name);
  while (std::ssize(found) > kept_) std::filesystem::remove(path_ / found.extract(found.begin()).value());
  return path_ / name;
}

}  // namespace isosweep::store
