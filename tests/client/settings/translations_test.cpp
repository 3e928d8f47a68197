#include "client/settings/translations.hpp"

#include <gtest/gtest.h>

namespace isosweep::settings {
namespace {

TEST(Translations, FillPlaceholdersAndLeaveAPlayersBracesAlone) {
  const Translations strings(parse_strings(
      {"# note\nnumber.groups = {high},{low}\nhit = {name} hit {count}\\nmines\nhit.one = {name} hit a mine\n"}));
  EXPECT_EQ(strings.get("hit", {{"name", "{count}"}, {"count", 1234567}}), "{count} hit 1,234,567\nmines");
  EXPECT_EQ(strings.get("hit", {{"name", "Ada"}, {"count", 1}}), "Ada hit a mine");
  EXPECT_EQ(strings.get("hit", {{"count", -123}}), "{name} hit -123\nmines");
  EXPECT_EQ(strings.get("missing"), "missing");
}

TEST(Translations, RefuseARepeatedKeyAndALineWithoutOne) {
  EXPECT_THROW(parse_strings({"a = 1", "a = 2"}), std::runtime_error);
  EXPECT_THROW(parse_strings({"just words"}), std::runtime_error);
}

TEST(Translations, FallBackOnEnglishStringByString) {
  const Translations strings(parse_strings({"a = A\nb = B\nn = {count} mines\nn.one = a mine"}), "de",
                             parse_strings({"a = Ä\nplural_forms = 101"}));
  EXPECT_EQ(strings.get("a") + strings.get("b"), "ÄB");
  EXPECT_EQ(strings.get("n", {{"count", 1}}), "a mine");
  EXPECT_EQ(strings.get("n", {{"count", 2}}), "2 mines");
}

TEST(Translations, KeepARightToLeftNameFromMovingItsNeighbours) {
  const Translations strings(parse_strings({"share = {name}: {count}"}));
  EXPECT_EQ(strings.get("share", {{"name", "דנה"}, {"count", 12}}), "\u2068דנה\u2069: 12");
}

TEST(Language, IsTheFirstLocaleThatTheGameSpeaks) {
  const StringTable known{{"en", ""}, {"ko", ""}, {"pt", ""}, {"pt-br", ""}, {"zh-cn", ""}};
  EXPECT_EQ(language_for({"ko_KR.UTF-8"}, known), "ko");
  EXPECT_EQ(language_for({"fi", "ko", "en_GB"}, known), "ko");
  EXPECT_EQ(language_for({"en_GB", "ko"}, known), "en");
  EXPECT_EQ(language_for({"pt_BR.UTF-8"}, known), "pt-br");
  EXPECT_EQ(language_for({"pt-PT"}, known), "pt");
  EXPECT_EQ(language_for({"zh-Hans"}, known), "zh-cn");
  EXPECT_EQ(language_for({"kok_IN"}, known), "en");
  EXPECT_EQ(language_for({}, known), "en");
}

}  // namespace
}  // namespace isosweep::settings
