#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Where things are on this system, and who is using it.
namespace isosweep::desktop {

// The game's own folders, which may not exist yet.
std::filesystem::path config_folder();
std::filesystem::path data_folder();

// Where a player keeps files, home first: downloads, the desktop and so on.
std::vector<std::filesystem::path> familiar_folders();

// Beside the running program, or else on Linux's search path; empty if it is not found.
std::filesystem::path find_program(std::string_view name);

// Such as "ko_KR.UTF-8", most wanted first.
std::vector<std::string> preferred_locales();

// Empty if unknown.
std::string login_name();

// Keeps the system's sound libraries from printing complaints. Call it before any thread starts.
void silence_sound_libraries();

// From here on, a request to terminate only sets the flag that `termination_requested` returns.
void catch_termination();
bool termination_requested();

}  // namespace isosweep::desktop
