#include "client/assets/assets.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>
#include <fstream>
#include <set>

#include "client/desktop/fonts/installed_fonts.hpp"
#include "client/settings/translations.hpp"
#include "client/ui/style/style_sheet.hpp"
#include "client/ui/text/unicode.hpp"
#include "common/formats/phrase.hpp"

namespace isosweep::assets {
namespace {

settings::StringTable strings_in(std::string_view language) {
  std::vector<std::string_view> files = english_strings();
  files.push_back(formats::english_strings());
  return settings::parse_strings(language == "en" ? files : std::vector{translation(language)});
}

std::vector<std::string> translated_languages() {
  std::vector<std::string> codes;
  for (const auto& language : settings::parse_strings({language_list()})) codes.push_back(language.first);
  std::erase(codes, "en");
  return codes;
}

// What stands between each `open` and the next `close`.
std::set<std::string> enclosed(const std::string& text, std::string_view open, char close) {
  std::set<std::string> found;
  for (auto at = text.find(open); at != std::string::npos; at = text.find(open, at + 1)) {
    const auto start = at + open.size();
    found.insert(text.substr(start, text.find(close, start) - start));
  }
  return found;
}

class Translation : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Into, Translation, testing::ValuesIn(translated_languages()));

TEST_P(Translation, HasEveryStringWithItsPlaceholders) {
  const auto translated = strings_in(GetParam());
  const std::string& forms = translated.at("plural_forms");
  for (const auto& [key, english] : strings_in("en")) {
    if (key.ends_with(".one")) continue;
    const std::set<std::string> wanted = enclosed(english, "{", '}');
    for (const char form : wanted.contains("count") ? std::set(forms.begin(), forms.end()) : std::set{' '}) {
      const auto found = translated.find(form == ' ' ? key : key + '[' + form + ']');
      ASSERT_NE(found, translated.end()) << GetParam() << " lacks " << key;
      std::set<std::string> used = enclosed(found->second, "{", '}');
      if (std::count(forms.begin(), forms.end(), form) == 1) used.insert("count");
      EXPECT_EQ(used, wanted) << GetParam() << ": " << key;
    }
  }
}

TEST_P(Translation, GivesEachFileErrorWordsOfItsOwn) {
  const auto translated = strings_in(GetParam());
  std::set<std::string> seen;
  for (const auto& [key, english] : settings::parse_strings({formats::english_strings()})) {
    const bool is_a_sentence = std::count(english.begin(), english.end(), ' ') > 2;
    EXPECT_TRUE(!is_a_sentence || translated.at(key) != english) << key;
    EXPECT_TRUE(seen.insert(translated.at(key)).second) << key;
  }
}

TEST(Strings, EveryKeyThatTheScreensSpellOutExists) {
  const auto english = strings_in("en");
  int checked = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("../client/screens")) {
    if (entry.path().extension() != ".cpp") continue;
    std::string source;
    std::getline(std::ifstream(entry.path()), source, '\0');
    for (const char* call : {" tr(\"", ".tr(\"", ">tr(\""}) {
      for (const std::string& key : enclosed(source, call, '"')) {
        const auto found = english.lower_bound(key);
        const bool is_prefix =
            (key.ends_with('.') || key.ends_with('_')) && found != english.end() && found->first.starts_with(key);
        EXPECT_TRUE(is_prefix || english.contains(key)) << key << " in " << entry.path();
        ++checked;
      }
    }
  }
  EXPECT_GT(checked, 50);
}

TEST(Strings, EveryCharacterIsDrawnWithARealGlyph) {
  const desktop::InstalledFonts fonts;
  for (const auto& [language, name] : settings::parse_strings({language_list()})) {
    for (const auto& [key, text] : strings_in(language)) {
      for (const char32_t character : ui::code_points(text))
        EXPECT_TRUE(character == '\n' || fonts.has_glyph(character)) << key;
    }
  }
  EXPECT_FALSE(fonts.has_glyph(0x10FFFF));
}

// As WCAG 2 defines them.
double luminance(gfx::Color color) {
  const auto linear = [](std::uint8_t channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

double contrast(const ui::StyleSheet& sheet, const char* ink, const char* ground) {
  const double ratio = (luminance(sheet.color(ink)) + 0.05) / (luminance(sheet.color(ground)) + 0.05);
  return std::max(ratio, 1 / ratio);
}

TEST(Themes, EachFileHasEveryVariable) {
  const auto variables = [](const char* theme) {
    return enclosed(std::string(style_sheets(theme).back()), "  --", ':');
  };
  EXPECT_GT(variables("dark").size(), 40U);
  EXPECT_EQ(variables("light"), variables("dark"));
  EXPECT_EQ(variables("contrast"), variables("dark"));
}

TEST(Themes, LoadAndAreReadable) {
  for (const auto& [theme, least] : {std::pair("dark", 4.5), std::pair("light", 4.5), std::pair("contrast", 7.0)}) {
    const ui::StyleSheet sheet(style_sheets(theme));
    for (const char* ground : {"--backdrop", "--surface", "--raised", "--sunken"}) {
      for (const char* ink : {"--text", "--muted", "--accent", "--danger", "--good"}) {
        EXPECT_GE(contrast(sheet, ink, ground), least) << theme << ": " << ink << " on " << ground;
      }
      EXPECT_GE(contrast(sheet, "--focus", ground), 3) << theme << ": the focus on " << ground;
    }
    EXPECT_GE(contrast(sheet, "--on-accent", "--accent-fill"), least) << theme;
  }
  EXPECT_NE(ui::StyleSheet(style_sheets("light")).color("--text"),
            ui::StyleSheet(style_sheets("dark")).color("--text"));
}

}  // namespace
}  // namespace isosweep::assets
