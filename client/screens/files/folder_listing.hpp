#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace isosweep::screens {

inline constexpr std::size_t max_folder_entries = 20'000;

struct FolderEntry {
  std::filesystem::path path;
  std::string name;  // UTF-8
  bool folder = false;
};

std::string utf8_of(const std::filesystem::path& path);

// Folders and then plain files, each by name, without hidden ones. It reads no more than max_folder_entries. Throws
// std::system_error.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);

}  // namespace isosweep::screens
