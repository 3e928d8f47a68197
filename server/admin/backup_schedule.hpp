#pragma once

#include <thread>

#include "server/runtime/config.hpp"
#include "server/runtime/counters.hpp"
#include "server/store/copies/backup_folder.hpp"

namespace isosweep::server {

// Unless the settings turn it off, writes a backup whenever the newest is old enough, something has changed and the
// disk has the space.
class BackupSchedule {
 public:
  // Throws std::runtime_error with a sentence if the backups' folder cannot be made.
  BackupSchedule(const Config& config, const store::Original& data, Counters& counters);

 private:
  void run(const std::stop_token& stop) const;
  // Returns how long to wait before looking again.
  [[nodiscard]] std::chrono::minutes back_up_if_due(const std::stop_token& stop) const;

  const Config& config_;
  const store::Original& data_;
  Counters& counters_;
  store::BackupFolder folder_;
  std::jthread thread_;
};

}  // namespace isosweep::server
