#include "server/store/copies/backup.hpp"

#include <fmt/chrono.h>
#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <fstream>

namespace isosweep::store {
namespace {

namespace fs = std::filesystem;

// With the date, so that the host can tell several apart.
fs::path create_folder_for_replaced(const fs::path& parent) {
  const fs::path made =
      server_platform::create_unique_folder(parent, fmt::format("replaced-{:%F}-", fmt::gmtime(std::time(nullptr))));
  server_platform::give_to_folder_owner(made);
  return made;
}

// The database goes first: a server refuses a log without its database, but would not miss a database's log.
std::optional<fs::path> set_database_aside(const fs::path& folder) {
  std::optional<fs::path> aside;
  for (const char* suffix : database_suffixes) {
    const std::string name = std::string(database_name) + suffix;
    if (!fs::exists(folder / name)) continue;
    if (!aside) aside = create_folder_for_replaced(folder);
    fs::rename(folder / name, *aside / name);
  }
  return aside;
}

void check_backup(const fs::path& file) {
  SqliteDatabase database(file.string(), SqliteDatabase::Access::inspect);
  if (known_schema_version(database) == 0) throw core::StoreError("it is empty");
  check_integrity(database);
}

}  // namespace

void copy_stream(std::istream& from, const ByteSink& to) {
  std::string block(64 * 1024, '\0');
  while (from.read(block.data(), std::ssize(block)).gcount() > 0) {
    to({block.data(), static_cast<std::size_t>(from.gcount())});
  }
  if (!from.eof() || from.bad()) throw std::system_error(std::make_error_code(std::errc::io_error));
}

Backup::Backup(const Original& original, const std::stop_token& stop, const fs::path& waiting_place) {
  try {
    try {
      copy(original, waiting_place.empty() ? original.path() : waiting_place, stop);
    } catch (const std::runtime_error&) {
      if (stop.stop_requested()) throw;
      copy(original, fs::temp_directory_path(), stop);
    }
  } catch (const std::runtime_error& error) {
    throw core::StoreError(fmt::format("The server cannot copy its database: {}.", error.what()));
  }
}

void Backup::copy(const Original& original, const fs::path& parent, const std::stop_token& stop) {
  scratch_.reset();
  const fs::path file = scratch_.emplace(parent).path() / database_name;
  original.copy_to(file, stop);
  size_ = fs::file_size(file);
}

void Backup::send(const ByteSink& sink) const {
  std::ifstream file(scratch_->path() / database_name, std::ios::binary);
  copy_stream(file, sink);
}

bool Backup::equals(const fs::path& other) const {
  // SQLite's header counts changes that leave the contents as they were.
  constexpr std::streamoff header_bytes = 100;
  std::error_code unreadable;
  if (fs::file_size(other, unreadable) != size_) return false;
  std::ifstream ours(scratch_->path() / database_name, std::ios::binary);
  std::ifstream theirs(other, std::ios::binary);
  using Reader = std::istreambuf_iterator<char>;
  return ours.seekg(header_bytes) && theirs.seekg(header_bytes) &&
         std::equal(Reader(ours), Reader(), Reader(theirs), Reader());
}

void write_backup_file(const fs::path& file, const std::function<void(const ByteSink&)>& fill) {
  try {
    if (fs::exists(file)) throw core::StoreError(file.string() + " already exists; choose a new name.");
    const auto output = server_platform::create_atomic_file(file);
    fill([&](std::string_view bytes) { output->write(bytes); });
    output->commit();
  } catch (const std::system_error& error) {
    throw core::StoreError(fmt::format("Cannot write the backup {}: {}.", file.string(), error.code().message()));
  }
}

std::optional<fs::path> restore_backup(std::istream& backup, const fs::path& folder) {
  const auto lock = lock_data_folder(folder);
  try {
    // The copy is what is checked, so what is put in place cannot differ from it.
    const ScratchFolder scratch(folder);
    const fs::path copy = scratch.path() / database_name;
    const auto output = server_platform::create_atomic_file(copy);
    copy_stream(backup, [&](std::string_view bytes) { output->write(bytes); });
    output->commit();
    check_backup(copy);
    auto aside = set_database_aside(folder);
    fs::rename(copy, folder / database_name);
    server_platform::give_to_folder_owner(folder / database_name);
    return aside;
  } catch (const core::Damaged& error) {
    throw core::StoreError(
        fmt::format("Cannot restore that backup: it is damaged ({}). Nothing was changed.", error.what()));
  } catch (const core::StoreError& error) {
    throw core::StoreError(fmt::format("Cannot restore that backup: {}. Nothing was changed.", error.what()));
  } catch (const std::system_error& error) {
    throw core::StoreError(
        fmt::format("Cannot restore the backup into {}: {}.", folder.string(), error.code().message()));
  }
}

std::optional<fs::path> restore_backup(const fs::path& backup, const fs::path& folder) {
  std::error_code error;
  if (const auto logged = fs::file_size(fs::path(backup) += "-wal", error); !error && logged > 0) {
    throw core::StoreError(fmt::format(
        "{0} is not a whole database: its latest moves are in {0}-wal. Start a server on them and take a backup.",
        backup.string()));
  }
  std::ifstream file(backup, std::ios::binary);
  if (!file || fs::is_directory(backup, error))
    throw core::StoreError("Cannot read the backup " + backup.string() + ".");
  return restore_backup(file, folder);
}

}  // namespace isosweep::store
