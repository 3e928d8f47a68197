#include "server/store/sqlite/data_folder.hpp"

#include <spdlog/fmt/fmt.h>

#include "server/platform/process.hpp"
#include "server/store/sqlite/schema.hpp"

namespace isosweep::store {
namespace {

constexpr std::int64_t max_bytes_checked_at_start = 4 * 1024 * 1024;

constexpr std::string_view scratch_prefix = "isosweep-scratch-";

void require_writable(const std::filesystem::path& path) {
  if (const std::error_code error = server_platform::write_access_error(path)) {
    throw core::StoreError(fmt::format("Cannot write to {} as user {}: {}.", path.string(),
                                       server_platform::user_name(), error.message()));
  }
}

}  // namespace

void remove_scratch_folders(const std::filesystem::path& parent) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(parent, ignored)) {
    if (entry.path().filename().string().starts_with(scratch_prefix)) std::filesystem::remove_all(entry, ignored);
  }
}

ScratchFolder::ScratchFolder(const std::filesystem::path& parent)
    : path_(server_platform::create_unique_folder(parent, scratch_prefix)) {}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::unique_ptr<server_platform::FolderLock> lock_data_folder(const std::filesystem::path& folder) {
  const char* step = "create";
  try {
    // Only the owner may read it: it holds the layouts of games in progress.
    server_platform::create_private_folder(folder);
    require_writable(folder);
    step = "lock";
    if (auto lock = server_platform::try_lock_folder(folder)) return lock;
  } catch (const std::system_error& error) {
    throw core::StoreError(
        fmt::format("Cannot {} the data folder {}: {}.", step, folder.string(), error.code().message()));
  }
  throw core::StoreError(
      fmt::format("Cannot lock the data folder {}: another server is already using it.", folder.string()));
}

DataFolder::DataFolder(const std::filesystem::path& path) : path_(path), lock_(lock_data_folder(path)) {
  for (const char* suffix : database_suffixes) require_writable(database_path() + suffix);
  try {
    inspect_database();
  } catch (const core::Damaged& error) {
    throw core::StoreError(
        fmt::format("The database {} is damaged ({}). Restore a backup, or move it away to start afresh.",
                    database_path(), error.what()));
  } catch (const std::runtime_error& error) {
    throw core::StoreError(fmt::format("Cannot use the database {}: {}.", database_path(), error.what()));
  }
  remove_scratch_folders(path_);
}

std::uintmax_t DataFolder::bytes_to_copy() const {
  return SqliteDatabase(database_path(), SqliteDatabase::Access::read).bytes_in_use();
}

void DataFolder::copy_to(const std::filesystem::path& file, const std::stop_token& stop) const {
  SqliteDatabase database(database_path(), SqliteDatabase::Access::read);
  const std::stop_callback cancel(stop, [&] { database.interrupt(); });
  database.run("VACUUM INTO ?", file.string());
}

void DataFolder::inspect_database() {
  const auto is_blank = [](const std::string& file) {
    return !std::filesystem::exists(file) || std::filesystem::file_size(file) == 0;
  };
  if (is_blank(database_path())) {
    if (!is_blank(database_path() + "-wal")) throw core::Damaged("it is missing or empty, but its -wal file is not");
    return;
  }
  const bool crashed = !is_blank(database_path() + "-wal") && std::filesystem::exists(database_path() + "-shm");
  inspector_.emplace(database_path(),
                     crashed ? SqliteDatabase::Access::inspect_after_crash : SqliteDatabase::Access::inspect);
  SqliteDatabase& database = *inspector_;
  schema_version_ = known_schema_version(database);
  const auto bytes =
      database.value<std::int64_t>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
  checked_in_full_ = bytes <= max_bytes_checked_at_start;
  if (checked_in_full_) check_integrity(database);
  if (!crashed) end_inspection();
}

int known_schema_version(SqliteDatabase& database) {
  const int version = schema_version(database);
  if (version > static_cast<int>(migrations().size())) {
    throw core::StoreError(fmt::format("a newer Isosweep wrote it (schema version {}; this one knows up to {})",
                                       version, migrations().size()));
  }
  return version;
}

// A lost write can leave every page well formed, which is all that quick_check looks at.
void check_integrity(SqliteDatabase& database) {
  std::string verdict = database.value<std::string>("PRAGMA integrity_check(1)").value_or("");
  if (verdict != "ok") throw core::Damaged(verdict.substr(verdict.rfind('\n') + 1));
}

}  // namespace isosweep::store
