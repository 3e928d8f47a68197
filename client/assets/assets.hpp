#pragma once

#include <string_view>
#include <vector>

// The files of this folder, as compiled into the program.
namespace isosweep::assets {

struct Asset {
  std::string_view name;
  std::string_view text;
};

// In order of name.
std::vector<Asset> all();

// base.css, the other sheets, and last theme.THEME.css, if there is one.
std::vector<std::string_view> style_sheets(std::string_view theme);
// Every NAME.LANGUAGE.strings.
std::vector<std::string_view> string_files(std::string_view language);

}  // namespace isosweep::assets
