#include "client/screens/figures.hpp"

#include <gtest/gtest.h>

#include "client/screens/context.hpp"

namespace isosweep::screens {
namespace {

using namespace std::chrono_literals;

settings::Translations texts_in(const std::string& locale) { return Context({.locales = {locale}}).texts; }

TEST(Figures, TheClockCountsPastAnHourAndADay) {
  EXPECT_EQ(clock_text(7999ms), "0:07");
  EXPECT_EQ(clock_text(1000s), "16:40");
  EXPECT_EQ(clock_text(1h), "1:00:00");
  EXPECT_EQ(clock_text(24h + 61s), "24:01:01");
  EXPECT_EQ(precise_clock_text(texts_in("en"), 61'059ms), "1:01.05");
}

TEST(Figures, ShortOnesNeverOverstate) {
  const settings::Translations texts = texts_in("en");
  EXPECT_EQ(compact_count(texts, 9999), "9,999");
  EXPECT_EQ(compact_count(texts, 12'399), "12.3k");
  EXPECT_EQ(compact_count(texts, 999'999), "999k");
  EXPECT_EQ(compact_count(texts, max_board_tiles), "67.1M");
  EXPECT_EQ(percent_text(texts, 0), "0%");
  EXPECT_EQ(percent_text(texts, 0.0001), "<1%");
  EXPECT_EQ(percent_text(texts, 0.9999), "99%");
  EXPECT_EQ(percent_text(texts, 1), "100%");
}

TEST(Figures, AreWrittenAsTheLanguageWritesThem) {
  const settings::Translations german = texts_in("de_AT.UTF-8");
  EXPECT_EQ(german.number(-1'002'003), "-1.002.003");
  EXPECT_EQ(rate_text(german, 1.5), "1,50");
  EXPECT_EQ(day_text(german, 2027'01'05), "05.01.2027");
  EXPECT_EQ(day_text(texts_in("en"), 2027'01'05), "2027-01-05");
}

TEST(Figures, RussianHasThreePluralForms) {
  const settings::Translations russian = texts_in("ru");
  const auto players = [&](int count) { return russian.get("lobby.players", {{"count", count}}); };
  EXPECT_EQ(players(21), "21 игрок");
  EXPECT_EQ(players(3), "3 игрока");
  EXPECT_EQ(players(11), "11 игроков");
  EXPECT_EQ(players(512), "512 игроков");
  EXPECT_EQ(players(1001), "1\u00a0001 игрок");
}

}  // namespace
}  // namespace isosweep::screens
