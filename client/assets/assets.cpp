#include "client/assets/assets.hpp"

#include <string>

namespace isosweep::assets {
namespace {

std::string_view text_of(std::string_view name) {
  for (const Asset& asset : all()) {
    if (asset.name == name) return asset.text;
  }
  return {};
}

}  // namespace

std::vector<std::string_view> style_sheets(std::string_view theme) {
  std::vector<std::string_view> sheets;
  for (const Asset& asset : all()) {
    if (!asset.name.ends_with(".css") || asset.name.starts_with("theme.")) continue;
    sheets.insert(asset.name == "base.css" ? sheets.begin() : sheets.end(), asset.text);
  }
  sheets.push_back(text_of("theme." + std::string(theme) + ".css"));
  return sheets;
}

std::vector<std::string_view> english_strings() {
  std::vector<std::string_view> files;
  for (const Asset& asset : all()) {
    if (asset.name.ends_with(".en.strings")) files.push_back(asset.text);
  }
  return files;
}

std::string_view language_list() { return text_of("languages.list"); }

std::string_view translation(std::string_view language) { return text_of(std::string(language) + ".strings"); }

}  // namespace isosweep::assets
