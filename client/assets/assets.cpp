#include "client/assets/assets.hpp"

#include <string>

namespace isosweep::assets {

std::vector<std::string_view> style_sheets(std::string_view theme) {
  std::vector<std::string_view> sheets;
  for (const Asset& asset : all()) {
    if (!asset.name.ends_with(".css") || asset.name.starts_with("theme.")) continue;
    sheets.insert(asset.name == "base.css" ? sheets.begin() : sheets.end(), asset.text);
  }
  for (const Asset& asset : all()) {
    if (asset.name == "theme." + std::string(theme) + ".css") sheets.push_back(asset.text);
  }
  return sheets;
}

std::vector<std::string_view> string_files(std::string_view language) {
  std::vector<std::string_view> files;
  for (const Asset& asset : all()) {
    if (asset.name.ends_with("." + std::string(language) + ".strings")) files.push_back(asset.text);
  }
  return files;
}

}  // namespace isosweep::assets
