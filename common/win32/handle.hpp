#pragma once

#include <windows.h>

#include <memory>
#include <system_error>

namespace isosweep {

[[noreturn]] inline void throw_windows_error(DWORD error = GetLastError()) {
  throw std::system_error(static_cast<int>(error), std::system_category());
}

inline void checked(BOOL succeeded) {
  if (!succeeded) throw_windows_error();
}

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Takes the result of the call that opened it, and throws if that failed.
inline Handle owned(HANDLE opened) {
  checked(opened != nullptr && opened != INVALID_HANDLE_VALUE);
  return Handle(opened);
}

inline constexpr DWORD share_everything = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

}  // namespace isosweep
