#pragma once

#include <thread>

#include "server/runtime/config.hpp"
#include "server/store/data_folder.hpp"

namespace isosweep::server {

// If the settings ask for it, writes a backup whenever the newest is old enough, and removes the oldest beyond those to
// keep. It goes by the files' names, so restarts change nothing, and it touches no other file.
class BackupSchedule {
 public:
  // Throws std::runtime_error with a sentence if the backups' folder cannot be made.
  BackupSchedule(const Config& config, const store::DataFolder& data);

 private:
  void run(const std::stop_token& stop) const;
  void back_up_if_due(const std::stop_token& stop) const;

  const Config& config_;
  const store::DataFolder& data_;
  std::filesystem::path folder_;
  std::jthread thread_;
};

}  // namespace isosweep::server
