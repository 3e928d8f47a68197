#pragma once

#include <functional>
#include <iosfwd>
#include <stop_token>

#include "server/store/sqlite/data_folder.hpp"

// Everything here throws StoreError, with a sentence for the host.
namespace isosweep::store {

using ByteSink = std::function<void(std::string_view)>;

// In small blocks. Throws std::system_error.
void copy_stream(std::istream& from, const ByteSink& to);

// A consistent copy of a database that is in use. It waits in the data folder or `waiting_place`, or if that is full
// in the temporary folder, so that a slow reader holds up nothing, and is removed when this ends.
class Backup {
 public:
  explicit Backup(const Original& original, const std::stop_token& stop = {},
                  const std::filesystem::path& waiting_place = {});

  [[nodiscard]] std::uintmax_t size() const { return size_; }
  // In small blocks.
  void send(const ByteSink& sink) const;
  // Whether that backup holds the same.
  [[nodiscard]] bool equals(const std::filesystem::path& other) const;

 private:
  void copy(const Original& original, const std::filesystem::path& parent, const std::stop_token& stop);

  std::optional<ScratchFolder> scratch_;
  std::uintmax_t size_ = 0;
};

// Makes a new file of what `fill` gives to its sink. If anything fails, there is no file.
void write_backup_file(const std::filesystem::path& file, const std::function<void(const ByteSink&)>& fill);

// Checks a backup, and makes it the database of a folder that no server is using. Returns the subfolder to which the
// former database was moved, if there was one.
std::optional<std::filesystem::path> restore_backup(std::istream& backup, const std::filesystem::path& folder);
std::optional<std::filesystem::path> restore_backup(const std::filesystem::path& backup,
                                                    const std::filesystem::path& folder);

}  // namespace isosweep::store
