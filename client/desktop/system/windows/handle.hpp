#pragma once

#include <windows.h>

#include <memory>
#include <system_error>

namespace isosweep::desktop {

// Throws std::system_error if the system call failed.
inline void checked(BOOL succeeded) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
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

}  // namespace isosweep::desktop
