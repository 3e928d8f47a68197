#include <gtest/gtest.h>

#include <fstream>

#include "client/screens/game/phrases.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "client/screens/game/settings_form.hpp"
#include "client/screens/race/standings_list.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::screens {
namespace {

using namespace std::chrono_literals;

world::Replica room_of(PlayerId players, PlayerId me) {
  proto::Welcome welcome{.player = me, .game = {.id = 1, .rules = {{40, 40}, 0}}};
  for (PlayerId id = 1; id <= players; ++id) welcome.players.push_back({id, "Player " + std::to_string(id)});
  world::Replica replica;
  replica.apply(welcome);
  return replica;
}

TEST(Phrases, TheClockCountsPastAnHourAndADay) {
  EXPECT_EQ(clock_text(7999ms), "0:07");
  EXPECT_EQ(clock_text(1000s), "16:40");
  EXPECT_EQ(clock_text(1h), "1:00:00");
  EXPECT_EQ(clock_text(24h + 61s), "24:01:01");
  EXPECT_EQ(precise_clock_text(61'059ms), "1:01.05");
}

TEST(Phrases, ShortFiguresNeverOverstate) {
  EXPECT_EQ(compact_count(9999), "9,999");
  EXPECT_EQ(compact_count(12'399), "12.3k");
  EXPECT_EQ(compact_count(999'999), "999k");
  EXPECT_EQ(compact_count(max_board_tiles), "67.1M");
  EXPECT_EQ(percent_text(0), "0%");
  EXPECT_EQ(percent_text(0.0001), "<1%");
  EXPECT_EQ(percent_text(0.9999), "99%");
  EXPECT_EQ(percent_text(1), "100%");
}

TEST(Phrases, EveryHintHasASentenceInBothLanguagesAndAnEstimateSaysSo) {
  world::Replica replica = room_of(1, 1);
  replica.apply(proto::Update{.tiles = {{{0, 0, 2, 1}, "31"}}});
  for (const char* locale : {"en_GB.UTF-8", "ko_KR.UTF-8"}) {
    const Context context({.locales = {locale}});
    for (int reason = 0; reason <= static_cast<int>(HintReason::best_odds); ++reason) {
      for (const HintAdvice advice : {HintAdvice::safe, HintAdvice::mine, HintAdvice::guess}) {
        const proto::HintGiven hint{.tile = {}, .advice = advice, .reason = static_cast<HintReason>(reason)};
        EXPECT_EQ((hint_title(context.texts, hint) + hint_reason(context.texts, hint, replica)).find("game."),
                  std::string::npos);
      }
    }
  }
  const Context context;
  EXPECT_EQ(hint_reason(context.texts, {{0, 1}, HintAdvice::mine, HintReason::overlap, {{0, 0}, {1, 0}}}, replica),
            "The outlined 3 needs more mines than it can share with the 1 beside it, so one is here.");
  EXPECT_EQ(hint_title(context.texts, {.tile = {}, .mine_chance = 0.25}), "Risk: 25%");
  EXPECT_EQ(hint_title(context.texts, {.tile = {}, .mine_chance = 0.25, .exact = false}), "Risk: about 25%");
}

TEST(Phrases, AHardMomentIsExplainedNumberByNumber) {
  using enum Consequence::Kind;
  world::Replica replica = room_of(1, 1);
  replica.apply(proto::Update{.tiles = {{{0, 0, 3, 1}, "128"}}});
  const auto told = [&](const char* locale, HintAdvice advice, const std::vector<Consequence>& steps) {
    return hint_reason(Context({.locales = {locale}}).texts,
                       {.tile = {}, .advice = advice, .reason = HintReason::combination, .refutation = steps}, replica);
  };
  EXPECT_EQ(told("en", HintAdvice::safe, {{{0, 0}, satisfied}, {{1, 0}, needs_all}, {{2, 0}, too_many}}),
            "If this were a mine, a 1 would be full, then a 2 would need all its other tiles, then an 8 would touch "
            "too many mines. So it is safe.");
  EXPECT_EQ(told("en", HintAdvice::mine, {{{0, 0}, starves}, {{1, 0}, starves}, {{2, 0}, too_few}}),
            "If this were safe, a 1 and a 2 would leave too few mines for an 8. So it is a mine.");
  std::vector<Consequence> chain(5, {{0, 0}, satisfied});
  chain.push_back({{1, 0}, too_few});
  EXPECT_EQ(told("ko", HintAdvice::safe, chain),
            "이 칸이 지뢰라면 1 주변의 지뢰가 다 차고, 표시된 숫자들을 따라가면 2 주변의 지뢰가 모자라게 됩니다. "
            "그러므로 안전합니다.");
}

TEST(SettingsForm, AsksForWhatEachModeAllows) {
  const Context context;
  const auto read = [&](const char* side, const char* lives, GameKind kind) {
    return read_settings_form(context, {side, side, "10", lives, false, nullptr, kind}, max_board_tiles);
  };
  const Rules expedition = std::get<proto::Settings>(read("64", "?", {Mode::expedition, Logic::easy})).rules;
  EXPECT_EQ(expedition, (Rules{{64, 64}, 10, 0, true, false, Mode::expedition, Logic::easy}));
  EXPECT_EQ(std::get<proto::Settings>(read("9", "3", {Mode::classic, Logic::hard})).rules.logic, Logic::normal);
  EXPECT_EQ(std::get<proto::Settings>(read("?", "?", {.daily = true})), proto::Settings{.daily = true});
  EXPECT_EQ(std::get<FormProblem>(read("9", "0", {Mode::race})).field, "lives");
  EXPECT_EQ(std::get<FormProblem>(read("101", "1", {Mode::race})).text,
            "A race has at most 10,000 tiles; that board has 10,201.");
  EXPECT_EQ(std::get<FormProblem>(read("101", "1", {Mode::expedition, Logic::hard})).text,
            "Hard boards have at most 10,000 tiles; that one has 10,201.");
}

TEST(Standings, LevelTeamsShareARankAndThoseWhoLostAreAheadOfNobody) {
  const std::vector<proto::Standing> teams{{.team = 1, .revealed = 71, .phase = Phase::won, .place = 1},
                                           {2, 30, 0, Phase::playing},
                                           {3, 30, 0, Phase::playing},
                                           {4, 9, 0, Phase::playing},
                                           {5, 60, 3, Phase::lost}};
  const auto rank = [&](std::size_t index) { return rank_of(teams, teams[index]); };
  EXPECT_EQ(std::tuple(rank(0), rank(1), rank(2), rank(3)), std::tuple(1, 2, 2, 4));
}

TEST(Scoreboard, AmongAThousandShowsTheLeadersAndThePlayer) {
  world::Replica replica = room_of(1000, 700);
  replica.apply(proto::Update{.scores = std::vector<proto::Score>{{900, "Player 900", 50}, {2, "Player 2", 9}}});
  std::vector<PlayerId> shown;
  for (const proto::Score& score : leading_scores(replica, 5)) shown.push_back(score.player);
  EXPECT_EQ(shown, (std::vector<PlayerId>{900, 2, 1, 3, 700}));
}

TEST(Scoreboard, PutsThosePresentAheadOfThoseWhoScoredAndLeft) {
  world::Replica replica = room_of(3, 1);
  std::vector<proto::Score> scores;
  for (PlayerId bot = 11; bot <= 17; ++bot) scores.push_back({bot, "Bot", 50});
  scores.push_back({3, "Player 3", 1});
  replica.apply(proto::Update{.scores = scores});
  std::vector<PlayerId> shown;
  for (const proto::Score& score : leading_scores(replica, 5)) shown.push_back(score.player);
  EXPECT_EQ(shown, (std::vector<PlayerId>{3, 1, 2, 11, 12}));
}

TEST(SettingsForm, ReadsNumbersAsPeopleTypeThem) {
  const auto result = read_settings_form(Context(), {" 1,000", "200 ", "40 000", "0", true}, max_board_tiles);
  EXPECT_EQ(std::get<proto::Settings>(result),
            (proto::Settings{.rules = {{1000, 200}, 40'000, 0, true}, .insist_on_no_guess = true}));
}

TEST(SettingsForm, NamesTheFieldAtFaultAndItsLimit) {
  const Context context;
  const auto problem = [&](const SettingsForm& form) {
    const auto found = std::get<FormProblem>(read_settings_form(context, form, 1000));
    return found.field + ": " + found.text;
  };
  for (const char* width : {"", "0", "-3", "8193", "9.5", "nine", "99999999999"}) {
    EXPECT_EQ(problem({width, "9", "1", "3"}), "width: The width must be a number from 1 to 8,192.");
  }
  EXPECT_EQ(problem({"9", "9", "81", "3"}), "mines: This board holds from 0 to 80 mines.");
  EXPECT_EQ(problem({"40", "40", "1", "3"}), "width: This server allows 1,000 tiles; that board has 1,600.");
  const formats::BoardFile wide{MineLayout({256, 2})};
  EXPECT_EQ(problem({.lives = "3", .file = &wide}), "file: A board from a file can be at most 255 tiles each way.");
}

TEST(SettingsForm, TakesABoardFileAsItsPathIsPasted) {
  const testing::TemporaryFolder folder;
  const std::string path = (folder.path() / "my board.txt").string();
  std::ofstream(path) << "..*\r\n...\r\n";
  for (const std::string& pasted :
       {path, " '" + path + "' ", "file://" + path, "file://" + folder.path().string() + "/my%20board.txt\r\n"}) {
    const formats::BoardFile board = formats::load_pasted_board(pasted);
    const auto result = read_settings_form(Context(), {.lives = "1", .file = &board}, 1000);
    EXPECT_EQ(std::get<proto::Settings>(result).layout, (std::vector<std::string>{"..*", "..."}));
  }
}

}  // namespace
}  // namespace isosweep::screens
