#include "server/platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdio>
#include <cstdlib>

#include "server/platform/posix/descriptor.hpp"

namespace isosweep::server_platform {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& path) { return fs::absolute(path).parent_path(); }

class PosixFolderLock final : public FolderLock {
 public:
  explicit PosixFolderLock(Descriptor folder) : folder_(std::move(folder)) {}

 private:
  Descriptor folder_;
};

class PosixFileSync final : public FileSync {
 public:
  explicit PosixFileSync(const fs::path& file) : file_(open(file.c_str(), O_RDONLY | O_CLOEXEC)) {}

  void sync() override {
    checked([&] { return fdatasync(file_.get()); });
  }

 private:
  Descriptor file_;
};

void rename_without_replacing(const char* from, const char* to) {
  if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return;
  if (errno != EINVAL && errno != ENOSYS) throw_errno();
  // Network shares cannot do both at once.
  if (access(to, F_OK) == 0) throw std::system_error(std::make_error_code(std::errc::file_exists));
  checked([&] { return std::rename(from, to); });
}

class PosixAtomicFile final : public AtomicFile {
 public:
  explicit PosixAtomicFile(const fs::path& file)
      : name_(file), partial_(file.native() + ".partial-XXXXXX"), file_(mkostemp(partial_.data(), O_CLOEXEC)) {}
  ~PosixAtomicFile() override {
    if (!partial_.empty()) unlink(partial_.c_str());
  }

  void write(std::string_view bytes) override {
    while (!bytes.empty()) {
      bytes.remove_prefix(checked([&] { return ::write(file_.get(), bytes.data(), bytes.size()); }));
    }
  }

  void commit() override {
    checked([&] { return fsync(file_.get()); });
    rename_without_replacing(partial_.c_str(), name_.c_str());
    partial_.clear();
    // Not every folder can be read or synced, and the file is whole either way.
    if (const int folder = open(folder_of(name_).c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
      fsync(Descriptor(folder).get());
    }
  }

 private:
  fs::path name_;
  std::string partial_;
  Descriptor file_;
};

}  // namespace

std::unique_ptr<FolderLock> try_lock_folder(const fs::path& folder) {
  Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (flock(opened.get(), LOCK_EX | LOCK_NB) == 0) return std::make_unique<PosixFolderLock>(std::move(opened));
  if (errno != EWOULDBLOCK) throw_errno();
  return nullptr;
}

bool create_private_folder(const fs::path& folder) {
  if (!fs::create_directories(folder)) return false;
  fs::permissions(folder, fs::perms::owner_all);
  return true;
}

std::error_code write_access_error(const fs::path& path) {
  if (access(path.c_str(), R_OK | W_OK) == 0 || errno == ENOENT) return {};
  return {errno, std::generic_category()};
}

void give_to_folder_owner(const fs::path& path) {
  if (geteuid() != 0) return;
  struct stat folder{};
  checked([&] { return stat(folder_of(path).c_str(), &folder); });
  checked([&] { return lchown(path.c_str(), folder.st_uid, folder.st_gid); });
}

std::unique_ptr<FileSync> open_for_syncing(const fs::path& file) { return std::make_unique<PosixFileSync>(file); }

std::optional<std::uintmax_t> free_bytes(const fs::path& folder) {
  std::error_code unknown;
  const fs::space_info space = fs::space(folder, unknown);
  return unknown ? std::nullopt : std::optional(space.available);
}

fs::path service_data_folder() { return "/var/lib/isosweep"; }

std::unique_ptr<AtomicFile> create_atomic_file(const fs::path& file) { return std::make_unique<PosixAtomicFile>(file); }

fs::path create_unique_folder(const fs::path& parent, std::string_view prefix) {
  std::string name = (parent / prefix).native() + "XXXXXX";
  if (!mkdtemp(name.data())) throw_errno();
  return name;
}

}  // namespace isosweep::server_platform
