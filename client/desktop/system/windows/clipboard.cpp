#include <cstring>

#include "client/desktop/system/window_system.hpp"
#include "client/desktop/system/windows/wide_text.hpp"

namespace isosweep::desktop {
namespace {

// A clipboard manager holds it for a moment after each change.
bool open_clipboard() {
  for (int tries_left = 10; tries_left > 0; --tries_left) {
    if (OpenClipboard(GetActiveWindow())) return true;
    Sleep(5);
  }
  return false;
}

std::string read_clipboard() {
  if (!open_clipboard()) return {};
  std::wstring text;
  const HANDLE memory = GetClipboardData(CF_UNICODETEXT);
  if (const auto* units = static_cast<const wchar_t*>(memory != nullptr ? GlobalLock(memory) : nullptr)) {
    text.assign(units, wcsnlen(units, GlobalSize(memory) / sizeof(wchar_t)));
    GlobalUnlock(memory);
  }
  CloseClipboard();
  return narrowed(text);
}

void write_clipboard(const std::string& text) {
  const std::wstring wide = widened(text);
  const std::size_t bytes = (wide.size() + 1) * sizeof(wchar_t);
  const HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes);
  if (memory == nullptr) return;
  std::memcpy(GlobalLock(memory), wide.c_str(), bytes);
  GlobalUnlock(memory);
  const bool opened = open_clipboard();
  if (!opened || !EmptyClipboard() || SetClipboardData(CF_UNICODETEXT, memory) == nullptr) GlobalFree(memory);
  if (opened) CloseClipboard();
}

}  // namespace

std::optional<ui::Clipboard> native_clipboard() {
  return ui::Clipboard{.read = read_clipboard, .write = write_clipboard};
}

}  // namespace isosweep::desktop
