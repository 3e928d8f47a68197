#include "client/desktop/console/console.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>

extern "C" {
// The runtime must not take a * or ? in an argument, which may be a stranger's link, for a pattern of file names.
int _dowildcard = 0;
}

namespace isosweep::desktop {
namespace {

void show(DWORD stream, const std::string& text, UINT icon) {
  const HANDLE given = GetStdHandle(stream);
  DWORD written = 0;
  if (const DWORD type = GetFileType(given); type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE) {
    WriteFile(given, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
    return;
  }
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
    MessageBoxW(nullptr, wide.c_str(), L"Isosweep", icon);
    return;
  }
  const HANDLE console = CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
  WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
  CloseHandle(console);
  FreeConsole();
}

}  // namespace

void use_plain_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  static const UINT code_page = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8)) std::atexit([] { SetConsoleOutputCP(code_page); });
}

void show_output(const std::string& text) { show(STD_OUTPUT_HANDLE, text, MB_ICONINFORMATION); }
void show_failure(const std::string& text) { show(STD_ERROR_HANDLE, text, MB_ICONERROR); }

}  // namespace isosweep::desktop
