#pragma once

#include <array>
#include <filesystem>

#include "server/platform/files.hpp"
#include "server/store/original.hpp"
#include "server/store/sqlite/sqlite_database.hpp"

namespace isosweep::store {

inline constexpr const char* database_name = "isosweep.db";
// The database itself, its log, and the log's index.
inline constexpr std::array database_suffixes{"", "-wal", "-shm"};

// The folder, made if need be, held against other servers, and found fit to use. If it is not, the constructor throws
// StoreError with a sentence for the host, and has changed no file but the log's index after a crash.
class DataFolder final : public Original {
 public:
  explicit DataFolder(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const override { return path_; }
  [[nodiscard]] std::uintmax_t bytes_to_copy() const override;
  void copy_to(const std::filesystem::path& file, const std::stop_token& stop) const override;
  [[nodiscard]] std::string database_path() const { return (path_ / database_name).string(); }
  // As it was found; 0 if there was no database.
  [[nodiscard]] int schema_version() const { return schema_version_; }
  // A large database is not read through at the start, which would make starting slow.
  [[nodiscard]] bool checked_in_full() const { return checked_in_full_; }
  // After a crash the inspection reads the whole log. Call this once another connection has read the database, and so
  // has been spared doing the same.
  void end_inspection() { inspector_.reset(); }

 private:
  void inspect_database();

  std::filesystem::path path_;
  std::unique_ptr<server_platform::FolderLock> lock_;
  std::optional<SqliteDatabase> inspector_;
  int schema_version_ = 0;
  bool checked_in_full_ = true;
};

// A private folder that is removed with its contents. One that a crash leaves in a data folder goes at the next start.
class ScratchFolder {
 public:
  // Throws std::system_error.
  explicit ScratchFolder(const std::filesystem::path& parent);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

void remove_scratch_folders(const std::filesystem::path& parent);

// Makes the folder if need be, and holds it against servers. Throws StoreError, with a sentence for the host.
std::unique_ptr<server_platform::FolderLock> lock_data_folder(const std::filesystem::path& folder);

// Throws StoreError if the database is another program's, or a newer version's.
int known_schema_version(SqliteDatabase& database);

// Reads every page and compares every index with its table, and throws Damaged if anything is wrong.
void check_integrity(SqliteDatabase& database);

}  // namespace isosweep::store
