#include "server/platform/files.hpp"

#include <algorithm>

#include "common/win32/handle.hpp"
#include "server/platform/windows/privacy.hpp"

namespace isosweep::server_platform {
namespace {

namespace fs = std::filesystem;

class WindowsFolderLock final : public FolderLock {
 public:
  explicit WindowsFolderLock(Handle file) : file_(std::move(file)) {}

 private:
  Handle file_;
};

class WindowsFileSync final : public FileSync {
 public:
  explicit WindowsFileSync(const fs::path& file)
      : file_(owned(CreateFileW(file.c_str(), GENERIC_WRITE, share_everything, nullptr, OPEN_EXISTING, 0, nullptr))) {}

  void sync() override { checked(FlushFileBuffers(file_.get())); }

 private:
  Handle file_;
};

class WindowsAtomicFile final : public AtomicFile {
 public:
  explicit WindowsAtomicFile(const fs::path& file)
      : name_(file),
        partial_(fs::path(file) += ".partial-" + random_letters(6)),
        file_(owned(CreateFileW(partial_.c_str(), GENERIC_WRITE, 0, PrivateAccess().get(), CREATE_NEW, 0, nullptr))) {}
  ~WindowsAtomicFile() override {
    file_.reset();
    if (!partial_.empty()) DeleteFileW(partial_.c_str());
  }

  void write(std::string_view bytes) override {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
      const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), MAXLONG));
      checked(WriteFile(file_.get(), bytes.data(), size, &written, nullptr));
    }
  }

  void commit() override {
    checked(FlushFileBuffers(file_.get()));
    file_.reset();
    checked(MoveFileExW(partial_.c_str(), name_.c_str(), MOVEFILE_WRITE_THROUGH));
    partial_.clear();
  }

 private:
  fs::path name_;
  fs::path partial_;
  Handle file_;
};

}  // namespace

// The system deletes the file with its last handle, even when the process is terminated.
std::unique_ptr<FolderLock> try_lock_folder(const fs::path& folder) {
  const fs::path file = folder / "isosweep.lock";
  const HANDLE opened =
      CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  if (opened == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION) return nullptr;
  return std::make_unique<WindowsFolderLock>(owned(opened));
}

bool create_private_folder(const fs::path& folder) {
  if (fs::is_directory(folder)) return false;
  fs::path whole = fs::absolute(folder);
  if (!whole.has_filename()) whole = whole.parent_path();
  fs::create_directories(whole.parent_path());
  checked(CreateDirectoryW(whole.c_str(), PrivateAccess().get()));
  return true;
}

std::error_code write_access_error(const fs::path& path) {
  const HANDLE opened = CreateFileW(path.c_str(), FILE_READ_DATA | FILE_WRITE_DATA, share_everything, nullptr,
                                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (opened != INVALID_HANDLE_VALUE) {
    CloseHandle(opened);
    return {};
  }
  const DWORD error = GetLastError();
  if (error != ERROR_ACCESS_DENIED && error != ERROR_WRITE_PROTECT) return {};
  return {static_cast<int>(error), std::system_category()};
}

// No service is packaged for Windows, so the server runs as whoever looks after it.
void give_to_folder_owner(const fs::path& /*path*/) {}
fs::path service_data_folder() { return {}; }

std::unique_ptr<FileSync> open_for_syncing(const fs::path& file) { return std::make_unique<WindowsFileSync>(file); }

std::optional<std::uintmax_t> free_bytes(const fs::path& folder) {
  ULARGE_INTEGER available{};
  if (!GetDiskFreeSpaceExW((folder / "").c_str(), &available, nullptr, nullptr)) return std::nullopt;
  return available.QuadPart;
}

std::unique_ptr<AtomicFile> create_atomic_file(const fs::path& file) {
  return std::make_unique<WindowsAtomicFile>(file);
}

fs::path create_unique_folder(const fs::path& parent, std::string_view prefix) {
  fs::path folder = parent / (std::string(prefix) + random_letters(8));
  checked(CreateDirectoryW(folder.c_str(), PrivateAccess().get()));
  return folder;
}

}  // namespace isosweep::server_platform
