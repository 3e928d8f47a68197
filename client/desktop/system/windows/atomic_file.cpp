#include "client/desktop/system/atomic_file.hpp"

#include <string>

#include "common/win32/handle.hpp"

namespace isosweep::desktop {

// The file is private through its folder, as all of a user's application data is.
void write_atomically(const std::filesystem::path& file, std::string_view bytes) {
  const auto target = std::filesystem::absolute(file);
  std::filesystem::create_directories(target.parent_path());
  const std::wstring draft = target.native() + L"." + std::to_wstring(GetCurrentThreadId());
  try {
    {
      const Handle output = owned(CreateFileW(draft.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, 0, nullptr));
      for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        checked(WriteFile(output.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr));
      }
      checked(FlushFileBuffers(output.get()));
    }
    replace_file(draft, target);
  } catch (const std::system_error&) {
    DeleteFileW(draft.c_str());
    throw;
  }
}

// That fails while anyone reads either file, as another window or a virus scanner may for a moment.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  for (int tries_left = 50; !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING); --tries_left) {
    checked(tries_left > 0 && (GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION));
    Sleep(10);
  }
}

}  // namespace isosweep::desktop
