#include "client/desktop/system/environment.hpp"

#include <dlfcn.h>
#include <pwd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace isosweep::desktop {
namespace {

std::atomic<bool> termination_flag = false;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::vector<std::string> colon_separated(const std::string& list) {
  std::vector<std::string> entries;
  std::istringstream stream(list);
  for (std::string entry; std::getline(stream, entry, ':');) {
    if (!entry.empty()) entries.push_back(entry);
  }
  return entries;
}

std::filesystem::path home_folder() {
  if (std::string home = variable("HOME"); !home.empty()) return home;
  const passwd* account = getpwuid(getuid());
  return account != nullptr ? account->pw_dir : ".";
}

// The XDG specification has relative paths ignored.
std::filesystem::path xdg_folder(const char* name, const char* under_home) {
  const std::filesystem::path given = variable(name);
  return given.is_absolute() ? given : home_folder() / under_home;
}

// Desktops translate these folders' names, and list them in lines such as XDG_DESKTOP_DIR="$HOME/Bureau".
std::filesystem::path user_folder(const std::string& kind, const char* usual) {
  std::ifstream list(xdg_folder("XDG_CONFIG_HOME", ".config") / "user-dirs.dirs");
  const std::string start = "XDG_" + kind + "_DIR=\"";
  constexpr std::string_view home = "$HOME/";
  for (std::string line; std::getline(list, line);) {
    if (!line.starts_with(start) || line.size() == start.size() || !line.ends_with('"')) continue;
    const std::string place = line.substr(start.size(), line.size() - start.size() - 1);
    return home_folder() / (place.starts_with(home) ? place.substr(home.size()) : place);
  }
  return home_folder() / usual;
}

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

std::filesystem::path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config") / "isosweep"; }

std::filesystem::path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share") / "isosweep"; }

std::vector<std::filesystem::path> familiar_folders() {
  std::vector<std::filesystem::path> folders{home_folder()};
  for (const auto& folder : {user_folder("DOWNLOAD", "Downloads"), user_folder("DESKTOP", "Desktop"),
                             user_folder("DOCUMENTS", "Documents")}) {
    // One that is turned off is listed as "$HOME/".
    std::error_code unreachable;
    if (folder.has_filename() && std::filesystem::is_directory(folder, unreachable)) folders.push_back(folder);
  }
  return folders;
}

std::filesystem::path find_program(std::string_view name) {
  std::error_code error;
  auto folders = colon_separated(variable("PATH"));
  const auto own_path = std::filesystem::read_symlink("/proc/self/exe", error);
  if (!error) folders.insert(folders.begin(), own_path.parent_path());
  for (const std::filesystem::path folder : folders) {
    if (folder.is_absolute() && access((folder / name).c_str(), X_OK) == 0) return folder / name;
  }
  return {};
}

std::vector<std::string> preferred_locales() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string locale = variable(name);
    if (locale.empty()) continue;
    // As in gettext, LANGUAGE counts only where the locale is not the plain one.
    auto locales =
        locale == "C" || locale == "POSIX" ? std::vector<std::string>() : colon_separated(variable("LANGUAGE"));
    locales.push_back(locale);
    return locales;
  }
  return {};
}

std::string login_name() {
  const passwd* account = getpwuid(getuid());
  return account != nullptr && getuid() != 0 ? account->pw_name : "";
}

void silence_sound_libraries() {
  setenv("ALSOFT_LOGLEVEL", "0", 0);
  setenv("PIPEWIRE_DEBUG", "0", 0);
  // OpenAL loads ALSA later, if it is installed, and then gets this copy with its handler.
  void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
  void* set_handler = alsa != nullptr ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr;
  if (set_handler != nullptr) reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
}

void catch_termination() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, [](int) { termination_flag = true; });
  std::signal(SIGPIPE, SIG_IGN);
}

bool termination_requested() { return termination_flag; }

}  // namespace isosweep::desktop
