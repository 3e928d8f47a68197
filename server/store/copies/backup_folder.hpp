#pragma once

#include <chrono>
#include <set>

#include "server/store/copies/backup.hpp"

namespace isosweep::store {

// The backups of one kind that the server makes by itself, named as isosweep-20270115T093000Z.db, or with a label as
// isosweep-20270115T093000Z-LABEL.db. It goes by the names, so restarts change nothing, and it touches no other file.
// Everything throws std::runtime_error, with a sentence for the host.
class BackupFolder {
 public:
  BackupFolder(std::filesystem::path path, int kept, const std::string& label = {});

  void create() const;
  // What a server that was killed during a backup left behind, of any kind.
  void remove_unfinished() const;
  [[nodiscard]] std::optional<std::chrono::system_clock::time_point> newest_time() const;

  // Whether making a backup would leave each disk a tenth of its size, or 1 GiB if that is less.
  [[nodiscard]] bool has_space_for(const Original& data) const;
  // Writes a backup and removes the oldest beyond those to keep. Returns the new file, or nothing if the newest one
  // holds the same.
  std::optional<std::filesystem::path> add(const Original& data, const std::stop_token& stop = {}) const;

 private:
  [[nodiscard]] std::string name_at(std::chrono::system_clock::time_point time) const;
  [[nodiscard]] std::set<std::string> names() const;

  std::filesystem::path path_;
  int kept_;
  std::string ending_;
};

}  // namespace isosweep::store
