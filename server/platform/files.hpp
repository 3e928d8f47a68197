#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

// What std::filesystem cannot do. Failures are thrown as std::system_error.
namespace isosweep::server_platform {

// Holds a folder against other processes until it ends, or its process does. It leaves no file behind.
class FolderLock {
 public:
  virtual ~FolderLock() = default;
};

// Null if the folder is held already.
std::unique_ptr<FolderLock> try_lock_folder(const std::filesystem::path& folder);

// Makes the folder and its parents. Only this user may enter it. False if it was there already.
bool create_private_folder(const std::filesystem::path& folder);

// Why this user may not read and write the path, if it exists.
std::error_code write_access_error(const std::filesystem::path& path);

// Gives a file or folder to the owner of the folder that it is in, where an administrator has made it for a service.
void give_to_folder_owner(const std::filesystem::path& path);

// A file that another part of this process writes.
class FileSync {
 public:
  virtual ~FileSync() = default;

  // Returns once the disk has what was written so far.
  virtual void sync() = 0;
};

// Not for a file that this process locks: on POSIX, closing any descriptor of a file drops those locks.
std::unique_ptr<FileSync> open_for_syncing(const std::filesystem::path& file);

// The bytes that this user may still write to the folder's disk, if that is known.
std::optional<std::uintmax_t> free_bytes(const std::filesystem::path& folder);

// Where the packaged service keeps its data; empty where there is none.
std::filesystem::path service_data_folder();

// A file for this user alone, which gets its name only once it is whole and on the disk. Otherwise it is removed.
class AtomicFile {
 public:
  virtual ~AtomicFile() = default;

  virtual void write(std::string_view bytes) = 0;
  // Fails with std::errc::file_exists rather than replace a file.
  virtual void commit() = 0;
};

std::unique_ptr<AtomicFile> create_atomic_file(const std::filesystem::path& file);

// Makes a private folder in `parent`, named `prefix` and some random letters.
std::filesystem::path create_unique_folder(const std::filesystem::path& parent, std::string_view prefix);

}  // namespace isosweep::server_platform
