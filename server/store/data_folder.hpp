#pragma once

#include <filesystem>

#include "server/store/database.hpp"

namespace isosweep::store {

// The folder, made if need be, held against other servers, and found fit to use. If it is not, the constructor throws
// StoreError with a sentence for the host, and has changed no file.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string database_path() const { return (path_ / "isosweep.db").string(); }
  // A large database is not read through at the start, which would make starting slow.
  [[nodiscard]] bool checked_in_full() const { return checked_in_full_; }

 private:
  class Lock {
   public:
    explicit Lock(const std::filesystem::path& folder);
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock();

   private:
    int descriptor_;
  };

  void inspect_database();

  std::filesystem::path path_;
  Lock lock_;
  bool checked_in_full_ = true;
};

// Reads every page, and throws Damaged if any is wrong.
void check_pages(Database& database);

}  // namespace isosweep::store
