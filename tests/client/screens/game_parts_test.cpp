#include <gtest/gtest.h>

#include <fstream>

#include "client/screens/classic/classic_panels.hpp"
#include "client/screens/expedition/news.hpp"
#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/game/result_panel.hpp"
#include "client/screens/game/result_slot.hpp"
#include "client/screens/game/scoreboard.hpp"
#include "client/screens/game/settings_form.hpp"
#include "client/screens/modes/mode_choice.hpp"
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

TEST(Phrases, AnEstimateSaysSo) {
  const Context context;
  EXPECT_EQ(advice_text(context.texts, {.mine_chance = 0.25}), "Risk: 25%");
  EXPECT_EQ(advice_text(context.texts, {.mine_chance = 0.25, .exact = false}), "Risk: about 25%");
}

TEST(SettingsForm, AsksForWhatEachModeAllows) {
  const Context context;
  const auto read = [&](const char* side, const char* lives, GameKind kind) {
    return read_settings_form(context, {side, side, "10", lives, nullptr, kind}, max_board_tiles);
  };
  const Rules expedition =
      std::get<proto::Settings>(read("64", "?", {Mode::expedition, Logic::easy, false, Guesses::allowed})).rules;
  EXPECT_EQ(expedition, (Rules{{64, 64}, 10, 0, true, false, Mode::expedition, Logic::easy}));
  EXPECT_EQ(
      std::get<proto::Settings>(read("9", "3", {Mode::classic, Logic::hard, false, Guesses::allowed})).rules.logic,
      Logic::normal);
  EXPECT_EQ(std::get<proto::Settings>(read("?", "?", {.daily = true})), proto::Settings{.daily = true});
  EXPECT_EQ(std::get<proto::Settings>(read("?", "0", {.mode = Mode::race, .daily = true})),
            (proto::Settings{.rules = {.mode = Mode::race}, .daily = true}));
  EXPECT_EQ(std::get<FormProblem>(read("9", "0", {Mode::race})).field, "lives");
  EXPECT_EQ(std::get<FormProblem>(read("101", "1", {Mode::race})).text, "A race has at most 10,000 tiles.");
  EXPECT_EQ(std::get<FormProblem>(read("101", "1", {Mode::expedition, Logic::hard})).text,
            "A Hard board has at most 10,000 tiles.");
}

TEST(SettingsForm, GivesABoardThatNeedsGuessesOnlyToAPlayerWhoChoseOne) {
  const Context context;
  const auto read = [&](const char* height, const char* mines, GameKind kind) {
    return read_settings_form(context, {"30", height, mines, "3", nullptr, kind}, max_board_tiles);
  };
  EXPECT_EQ(std::get<FormProblem>(read("16", "240", {})).text,
            "Without guesses, this board holds at most 235 mines. Change the board, or choose “Where possible”.");
  EXPECT_TRUE(std::get<FormProblem>(read("3", "10", {})).text.starts_with("A board without guesses has at least 4"));
  EXPECT_EQ(std::get<FormProblem>(read("16", "1", {.logic = Logic::hard})).text,
            "This board needs at least 24 mines to be Hard.");
  EXPECT_FALSE(std::get<proto::Settings>(read("16", "240", {.guesses = Guesses::if_unavoidable})).rules.no_guess);
  EXPECT_TRUE(std::get<proto::Settings>(read("16", "99", {.guesses = Guesses::if_unavoidable})).insist_on_no_guess);

  EXPECT_EQ(first_kind({.no_guess = false}, Guesses::never).guesses, Guesses::never);
  EXPECT_EQ(first_kind({.no_guess = false}, Guesses::allowed).guesses, Guesses::allowed);
  EXPECT_EQ(first_kind({{30, 3}, 10, 3, false}, Guesses::never).guesses, Guesses::if_unavoidable);
}

TEST(ModeChoice, ADefaultModeFollowsThePresetButGivesWayToEveryChoice) {
  Context context;
  ui::Element& form = context.window.page();
  const ModeChoice choice(context, form, {}, false);
  choice.append_modes(form);
  choice.append_levels(form);
  const auto pick = [&](const Preset& preset) {
    choice.suit_preset(preset);
    choice.set_board({preset.size, preset.mines});
  };
  pick(presets[4]);
  choice.set_board({BoardSize{60, 200}, 7200});
  EXPECT_EQ(choice.kind().mode, Mode::expedition);
  EXPECT_TRUE(form.get("#mode-race").is(ui::State::disabled) && form.get("#level-hard").is(ui::State::disabled));
  EXPECT_EQ(form.get("#mode-reasons").text(), "A race has at most 10,000 tiles. Lanterns has at most 10,000 tiles.");
  form.get("#mode-daily").emit(ui::Event::click);
  EXPECT_EQ(std::pair(choice.kind().mode, choice.kind().daily), std::pair(Mode::classic, true));
  form.get("#mode-race").emit(ui::Event::click);
  EXPECT_EQ(std::pair(choice.kind().mode, choice.kind().daily), std::pair(Mode::race, true));
  form.get("#mode-daily").emit(ui::Event::click);
  pick(presets[3]);
  EXPECT_EQ(choice.kind().mode, Mode::race);
}

TEST(Participants, AGameIsSharedWithWhoeverPlayedOnItPresentOrNot) {
  const auto shared = [](Phase phase, const std::vector<proto::PlayerInfo>& present,
                         const std::vector<proto::Score>& scores) {
    world::Replica replica;
    replica.apply(proto::Welcome{.player = 1, .players = present, .game = {.id = 1, .phase = phase}});
    replica.apply(proto::Update{.scores = scores});
    return is_shared_game(replica);
  };
  const proto::PlayerInfo me{1, "Ada"};
  EXPECT_FALSE(shared(Phase::playing, {me}, {{1, "Ada", 9}}));
  EXPECT_TRUE(shared(Phase::playing, {me}, {{2, "Bo", 9}}));
  EXPECT_TRUE(shared(Phase::ready, {me}, {{2, "Bo", 0, 1}}));
  EXPECT_TRUE(shared(Phase::playing, {me, {2, "Bo"}}, {}));
  EXPECT_FALSE(shared(Phase::ready, {me, {2, "Bo"}}, {}));
  EXPECT_FALSE(shared(Phase::won, {me}, {{2, "Bo", 9}}));
  EXPECT_FALSE(shared(Phase::playing, {me, {.id = 2, .spectator = true}, {.id = 3, .bot = true}}, {{3, "Bot", 9}}));
}

TEST(Participants, SpectatorsAreNoPlayersAndComeLastOnTheScoreboard) {
  world::Replica replica;
  replica.apply(proto::Welcome{.player = 2, .players = {{.id = 1, .spectator = true}, {2}, {3}}});
  EXPECT_EQ(players_present(replica), 2);
  EXPECT_EQ(leading_scores(replica, 5).back().player, 1U);
}

TEST(Result, ALossSharesOutTheWholeBoardAndAWinTheTeamsWork) {
  const Rules rules{{11, 10}, 10};
  const proto::Score ada{1, "Ada", 9};
  EXPECT_DOUBLE_EQ(share_of(ada, rules, {.revealed = 9, .team_size = 1, .scores = {ada}}), 0.09);
  EXPECT_DOUBLE_EQ(share_of(ada, rules, {.won = true, .revealed = 100, .team_size = 2, .scores = {ada, {2, "Bo", 81}}}),
                   0.1);
}

TEST(Result, WaitsUntilTheBoardIsLeftAloneAndGoesWithItsGame) {
  const Clock::time_point end = Clock::now();
  ResultSlot slot;
  slot.hold_back(end);
  slot.open({.game = 1});
  for (const auto tap : {end + 400ms, end + 800ms}) {
    EXPECT_EQ(slot.shown(tap), nullptr);
    slot.note_press(tap);
  }
  slot.note_press(end + 2s);
  EXPECT_NE(slot.shown(end + 2s), nullptr);
  EXPECT_TRUE(slot.change_game());
  EXPECT_EQ(slot.shown(end + 2s), nullptr);
}

TEST(Result, OnlyMovesAreClicks) {
  using enum game::Action;
  game::Replay replay;
  replay.steps.push_back(
      {.commands = {
           {reveal, nobody, {}}, {reveal, 1, {}}, {flag, 2, {}}, {hint, 1, {}}, {inherit, 2, {}, 1}, {resign, 2, {}}}});
  EXPECT_EQ(team_clicks(replay, 1, 0), 2);
}

TEST(ExpeditionNews, ADroppedConnectionTellsOnlyWhatWasMissed) {
  const Context context;
  world::Replica replica;
  ExpeditionNews news(context, replica);
  const auto told_on_joining = [&](int cleared) {
    const proto::Welcome welcome{
        .game = {.id = 1, .phase = Phase::playing, .sectors_cleared = cleared},
        .meanwhile = proto::Meanwhile{cleared, 0, {{.player = 2, .name = "Bo", .sectors = cleared}}}};
    replica.apply(welcome);
    news.receive(welcome);
    return news.current() ? news.current()->text : "";
  };
  EXPECT_EQ(told_on_joining(3), "The team cleared 3 sectors.\nBo: 3");
  EXPECT_EQ(told_on_joining(3), "");
  EXPECT_EQ(told_on_joining(4), "The team cleared 1 sector.");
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
  const auto result = read_settings_form(Context(), {" 1,000", "200 ", "40 000", "0"}, max_board_tiles);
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
