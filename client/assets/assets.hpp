#pragma once

#include <string_view>
#include <vector>

// The files of this folder, as compiled into the program.
namespace isosweep::assets {

struct Asset {
  std::string_view name;
  std::string_view text;
};

std::vector<Asset> all();

// base.css, the other sheets, and last theme.THEME.css, if there is one.
std::vector<std::string_view> style_sheets(std::string_view theme);
// Every NAME.en.strings.
std::vector<std::string_view> english_strings();
// Lines of `CODE = its own name`, for each language.
std::string_view language_list();
// The strings compiled from a .po file. Empty for English, and in a page.
std::string_view translation(std::string_view language);

}  // namespace isosweep::assets
