#include "client/screens/files/folder_listing.hpp"

#include <algorithm>
#include <system_error>

#include "common/text/ascii.hpp"

namespace isosweep::screens {

std::string utf8_of(const std::filesystem::path& path) {
  const auto text = path.u8string();
  return {text.begin(), text.end()};
}

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder) {
  std::error_code error;
  const std::filesystem::directory_iterator listing(folder, error);
  if (error) throw std::system_error(error);
  std::vector<FolderEntry> entries;
  for (const auto& entry : listing) {
    FolderEntry found{entry.path(), utf8_of(entry.path().filename()), entry.is_directory(error)};
    // Reading a pipe or a device might never end.
    if (!found.name.starts_with('.') && (found.folder || entry.is_regular_file(error)))
      entries.push_back(std::move(found));
    if (entries.size() == max_folder_entries) break;
  }
  std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
    return a.folder != b.folder ? a.folder : lower_case(a.name) < lower_case(b.name);
  });
  return entries;
}

}  // namespace isosweep::screens
