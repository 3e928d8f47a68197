#include "server/platform/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <malloc.h>
#include <windows.h>
// It needs those above.
#include <psapi.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace isosweep::server_platform {
namespace {

// The process ends as soon as this returns from a closing console, and otherwise after five seconds.
BOOL WINAPI stop_with_console(DWORD event) {
  if (event != CTRL_CLOSE_EVENT) return FALSE;
  std::raise(SIGTERM);
  Sleep(INFINITE);
  return TRUE;
}

// Windows cannot send SIGTERM. In its place the client sets this event, whose name it knows.
void stop_on_request() {
  const std::string name = "Local\\isosweep-stop-" + std::to_string(GetCurrentProcessId());
  const HANDLE event = CreateEventA(nullptr, TRUE, FALSE, name.c_str());
  if (event == nullptr) return;
  HANDLE wait = nullptr;
  RegisterWaitForSingleObject(
      &wait, event, [](void*, BOOLEAN) { std::raise(SIGTERM); }, nullptr, INFINITE, WT_EXECUTEONLYONCE);
}

}  // namespace

// New files are private through the folder that they are in.
void prepare_process() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  static const UINT code_page = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8)) std::atexit([] { SetConsoleOutputCP(code_page); });
  SetConsoleCtrlHandler(stop_with_console, TRUE);
  stop_on_request();
}

std::vector<int> stop_signals() { return {SIGTERM, SIGINT, SIGBREAK}; }

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST); }

void return_free_memory() { _heapmin(); }

std::uint64_t resident_bytes() {
  PROCESS_MEMORY_COUNTERS counters{};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.WorkingSetSize;
}

std::filesystem::path program_folder() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
  return std::filesystem::path(path).parent_path();
}

std::string user_name() {
  std::array<char, 1024> name{};
  auto size = static_cast<DWORD>(name.size());
  return GetUserNameA(name.data(), &size) ? name.data() : "unknown";
}

std::vector<std::string> variable_names() {
  std::vector<std::string> names;
  for (char** entry = _environ; entry != nullptr && *entry != nullptr; ++entry) {
    names.emplace_back(*entry, std::strcspn(*entry, "="));
  }
  return names;
}

bool in_container() { return false; }

bool output_is_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0;
}

}  // namespace isosweep::server_platform
