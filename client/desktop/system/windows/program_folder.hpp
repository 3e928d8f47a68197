#pragma once

#include <windows.h>

#include <filesystem>

namespace isosweep::desktop {

inline std::filesystem::path program_folder() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
  return std::filesystem::path(path).parent_path();
}

}  // namespace isosweep::desktop
