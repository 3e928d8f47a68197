#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "client/desktop/fonts/installed_fonts.hpp"
#include "client/ui/text/caret.hpp"
#include "client/ui/text/direction.hpp"
#include "client/ui/text/text_layout.hpp"
#include "client/ui/text/unicode.hpp"

namespace isosweep::desktop {
namespace {

class Shaping : public testing::Test {
 protected:
  // The characters that take room, from left to right.
  [[nodiscard]] std::vector<std::string> as_drawn(const std::string& text) const {
    const std::vector<std::size_t> ends = ui::character_boundaries(text);
    std::multimap<float, std::string> by_middle;
    for (std::size_t index = 0; const ui::CharacterPlace& place : fonts.places(text, {})) {
      const std::string character = text.substr(place.offset, ends[++index] - place.offset);
      if (!ui::is_invisible(ui::code_points(character).front())) by_middle.emplace(place.start + place.end, character);
    }
    std::vector<std::string> characters;
    for (const auto& entry : by_middle) characters.push_back(entry.second);
    return characters;
  }

  [[nodiscard]] std::vector<std::uint64_t> glyphs(const std::string& text) const {
    std::vector<std::uint64_t> ids;
    for (const ui::Glyph& glyph : fonts.shaped(text, {}).glyphs) ids.push_back(glyph.id);
    return ids;
  }

  InstalledFonts fonts;
  const std::string alef = "א";
  const std::string bet = "ב";
};

using Characters = std::vector<std::string>;

TEST_F(Shaping, HebrewRunsFromTheRightAndItsNumbersFromTheLeft) {
  EXPECT_EQ(as_drawn(alef + bet + " 12!"), (Characters{"!", "1", "2", " ", bet, alef}));
  EXPECT_EQ(as_drawn("a " + alef + bet + "!"), (Characters{"a", " ", bet, alef, "!"}));
  EXPECT_EQ(glyphs(alef + bet), (std::vector{glyphs(bet).at(0), glyphs(alef).at(0)}));
}

TEST_F(Shaping, ArabicLettersJoin) {
  const std::string beh = "ب";
  std::vector<std::uint64_t> forms = glyphs(beh + beh + beh);
  forms.push_back(glyphs(beh).at(0));
  EXPECT_EQ(std::set(forms.begin(), forms.end()).size(), 4U);
  EXPECT_EQ(glyphs("لا").size(), 1U);
}

TEST_F(Shaping, EmojiAndChineseHavePictures) {
  for (const char* text : {"🙂", "💣", "简", "한"}) {
    EXPECT_TRUE(fonts.has_glyph(ui::code_points(text).front())) << text;
    EXPECT_GT(fonts.render({text, glyphs(text).at(0)}).width, 8) << text;
  }
}

TEST_F(Shaping, TheCaretFollowsRightToLeftText) {
  const std::string text = alef + bet;
  const auto places = fonts.places(text, {});
  const float width = std::round(fonts.width(text, {}));
  EXPECT_EQ(ui::caret_x(places, 0), width);
  EXPECT_EQ(ui::caret_x(places, text.size()), 0);
  EXPECT_EQ(ui::characters_before(places, width - 1), 0U);
  EXPECT_EQ(ui::characters_before(places, 1), 2U);
  EXPECT_EQ(ui::stretches(places, 0, text.size()), (std::vector{std::pair(0.F, width)}));
}

TEST_F(Shaping, AWrappedLineKeepsTheDirectionOfItsParagraph) {
  const std::string words = alef + alef + alef + alef + alef + " x " + bet;
  for (const std::string& text : {words, "a: " + ui::isolated(words)}) {
    const float room = fonts.width(text.substr(0, text.find(" x")), {}) + 2;
    EXPECT_EQ(as_drawn(ui::wrap_lines(text, room, {}, fonts).back()), (Characters{bet, " ", "x"}));
  }
}

TEST_F(Shaping, NoIsolatedTextMovesWhatIsAroundIt) {
  std::vector<std::string> pieces{alef, "ب", "٣", "7", "z", " ", "(", ")", "!"};
  for (const char32_t control : {0x200FU, 0x202BU, 0x202CU, 0x202EU, 0x2066U, 0x2067U, 0x2068U, 0x2069U})
    pieces.push_back(ui::utf8(control));
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    std::string name;
    for (auto count = 1 + random() % 6; count > 0; --count) name += pieces[random() % pieces.size()];
    const Characters drawn = as_drawn("1." + ui::isolated(name) + ":2 m");
    ASSERT_EQ(Characters(drawn.begin(), drawn.begin() + 2), (Characters{"1", "."})) << round;
    ASSERT_EQ(Characters(drawn.end() - 4, drawn.end()), (Characters{":", "2", " ", "m"})) << round;
  }
}

TEST(Wrapping, CharactersWithNoSpaceBetweenThemAreMeasuredTogether) {
  struct WiderInCompany final : ui::TextMeasurer {
    [[nodiscard]] float width(std::string_view text, ui::Font /*font*/) const override {
      return static_cast<float>(ui::code_points(text).size()) * 20 - 10;
    }
  };
  EXPECT_EQ(ui::wrap_lines("一二三四五", 50, {}, WiderInCompany{}), (std::vector<std::string>{"一二三", "四五"}));
}

}  // namespace
}  // namespace isosweep::desktop
