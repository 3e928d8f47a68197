#include "server/store/data_folder.hpp"

#include <fcntl.h>
#include <spdlog/fmt/fmt.h>
#include <sys/file.h>
#include <unistd.h>

#include "server/store/schema.hpp"

namespace isosweep::store {
namespace {

constexpr std::int64_t max_bytes_checked_at_start = 4 * 1024 * 1024;

std::string last_system_error() { return std::generic_category().message(errno); }

void require_writable(const std::filesystem::path& path) {
  if (access(path.c_str(), R_OK | W_OK) == 0 || errno == ENOENT) return;
  const std::string cause = last_system_error();
  throw StoreError(fmt::format("Cannot write to {} as user {}: {}.", path.string(), getuid(), cause));
}

int open_folder(const std::filesystem::path& folder) {
  std::error_code error;
  // Only the owner may read it: it holds the layouts of games in progress.
  if (std::filesystem::create_directories(folder, error)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
  }
  if (error) throw StoreError(fmt::format("Cannot create the data folder {}: {}.", folder.string(), error.message()));
  require_writable(folder);
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor >= 0) return descriptor;
  const std::string cause = last_system_error();
  throw StoreError(fmt::format("Cannot open the data folder {}: {}.", folder.string(), cause));
}

}  // namespace

// The lock is on the folder itself, so there is no lock file to be left behind.
DataFolder::Lock::Lock(const std::filesystem::path& folder) : descriptor_(open_folder(folder)) {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  const std::string cause = errno == EWOULDBLOCK ? "another server is already using it" : last_system_error();
  close(descriptor_);
  throw StoreError(fmt::format("Cannot lock the data folder {}: {}.", folder.string(), cause));
}

DataFolder::Lock::~Lock() { close(descriptor_); }

DataFolder::DataFolder(const std::filesystem::path& path) : path_(path), lock_(path) {
  for (const char* suffix : {"", "-wal", "-shm"}) require_writable(database_path() + suffix);
  try {
    inspect_database();
  } catch (const Damaged& error) {
    throw StoreError(fmt::format("The database {} is damaged ({}). Restore a backup, or move it away to start afresh.",
                                 database_path(), error.what()));
  } catch (const std::runtime_error& error) {
    throw StoreError(fmt::format("Cannot use the database {}: {}.", database_path(), error.what()));
  }
}

void DataFolder::inspect_database() {
  const auto is_blank = [](const std::string& file) {
    return !std::filesystem::exists(file) || std::filesystem::file_size(file) == 0;
  };
  if (is_blank(database_path())) {
    if (!is_blank(database_path() + "-wal")) throw Damaged("it is missing or empty, but its -wal file is not");
    return;
  }
  Database database(database_path(), Database::Access::inspect);
  const int version = schema_version(database);
  if (version > static_cast<int>(migrations().size())) {
    throw StoreError(fmt::format("a newer Isosweep wrote it (schema version {}; this one knows up to {})", version,
                                 migrations().size()));
  }
  const auto bytes =
      database.value<std::int64_t>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
  checked_in_full_ = bytes <= max_bytes_checked_at_start;
  if (checked_in_full_) check_pages(database);
}

void check_pages(Database& database) {
  std::string verdict = database.value<std::string>("PRAGMA quick_check(1)").value_or("");
  if (verdict != "ok") throw Damaged(verdict.substr(verdict.rfind('\n') + 1));
}

}  // namespace isosweep::store
