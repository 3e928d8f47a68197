#include "client/settings/translations.hpp"

#include <gtest/gtest.h>

namespace isosweep::settings {
namespace {

TEST(Translations, FillPlaceholdersAndLeaveAPlayersBracesAlone) {
  const Translations strings(
      parse_strings({"# note\nhit = {name} hit {count}\\nmines\nhit.one = {name} hit a mine\n"}));
  EXPECT_EQ(strings.get("hit", {{"name", "{count}"}, {"count", 1234567}}), "{count} hit 1,234,567\nmines");
  EXPECT_EQ(strings.get("hit", {{"name", "Ada"}, {"count", 1}}), "Ada hit a mine");
  EXPECT_EQ(strings.get("hit", {{"count", -123}}), "{name} hit -123\nmines");
  EXPECT_EQ(strings.get("missing"), "missing");
}

TEST(Translations, RefuseARepeatedKeyAndALineWithoutOne) {
  EXPECT_THROW(parse_strings({"a = 1", "a = 2"}), std::runtime_error);
  EXPECT_THROW(parse_strings({"just words"}), std::runtime_error);
}

TEST(Language, IsTheFirstLocaleThatTheGameSpeaks) {
  EXPECT_EQ(language_for({"ko_KR.UTF-8"}), Language::korean);
  EXPECT_EQ(language_for({"de", "ko", "en_GB"}), Language::korean);
  EXPECT_EQ(language_for({"en_GB", "ko"}), Language::english);
  EXPECT_EQ(language_for({"kok_IN"}), Language::english);
  EXPECT_EQ(language_for({}), Language::english);
}

}  // namespace
}  // namespace isosweep::settings
