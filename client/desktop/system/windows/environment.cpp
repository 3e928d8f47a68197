#include "client/desktop/system/environment.hpp"

#include <shlobj.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>

#include "client/desktop/system/windows/program_folder.hpp"
#include "client/desktop/system/windows/wide_text.hpp"

namespace isosweep::desktop {
namespace {

std::atomic<bool> termination_flag = false;

// Empty if this user has none.
std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* text = nullptr;
  const bool found = SUCCEEDED(SHGetKnownFolderPath(id, 0, nullptr, &text));
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> held(text, CoTaskMemFree);
  return found ? text : L"";
}

}  // namespace

std::filesystem::path config_folder() { return known_folder(FOLDERID_RoamingAppData) / "Isosweep"; }

// Not the roaming one: a database must not be copied between machines while it is open.
std::filesystem::path data_folder() { return known_folder(FOLDERID_LocalAppData) / "Isosweep"; }

std::vector<std::filesystem::path> familiar_folders() {
  std::vector<std::filesystem::path> folders;
  for (const KNOWNFOLDERID& id : {FOLDERID_Profile, FOLDERID_Downloads, FOLDERID_Desktop, FOLDERID_Documents}) {
    if (auto folder = known_folder(id); !folder.empty()) folders.push_back(std::move(folder));
  }
  const DWORD drives = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if (((drives >> (letter - 'A')) & 1) != 0) folders.emplace_back(std::string{letter, ':', '\\'});
  }
  return folders;
}

// The packages keep the programs together, and Windows' own search would take one from the current folder.
std::filesystem::path find_program(std::string_view name) {
  const std::filesystem::path program = program_folder() / (std::string(name) + ".exe");
  std::error_code unreachable;
  return std::filesystem::exists(program, unreachable) ? program : std::filesystem::path();
}

std::vector<std::string> preferred_locales() {
  std::array<wchar_t, 1024> names{};
  ULONG count = 0;
  auto size = static_cast<ULONG>(names.size());
  std::vector<std::string> locales;
  if (!GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size)) return locales;
  for (const wchar_t* name = names.data(); *name != L'\0'; name += wcslen(name) + 1) {
    std::string& locale = locales.emplace_back(narrowed(name));
    std::replace(locale.begin(), locale.end(), '-', '_');
  }
  return locales;
}

std::string login_name() {
  std::array<wchar_t, 257> name{};
  auto size = static_cast<DWORD>(name.size());
  return GetUserNameW(name.data(), &size) ? narrowed(name.data()) : "";
}

void silence_sound_libraries() {}

void catch_termination() {
  for (const int number : {SIGINT, SIGBREAK}) std::signal(number, [](int) { termination_flag = true; });
}

bool termination_requested() { return termination_flag; }

}  // namespace isosweep::desktop
