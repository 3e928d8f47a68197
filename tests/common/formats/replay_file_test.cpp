#include "common/formats/replay_file.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "common/formats/format_error.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::formats {
namespace {

// Written by format version 1. Every later version must open it and reach the same end.
constexpr const char* replay_fixture = "common/formats/version1.isoreplay";

std::string replay_fixture_text(const char* path = replay_fixture) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string replay_with(std::string_view from, std::string_view to) {
  std::string text = replay_fixture_text();
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string replay_refusal(const std::string& text) {
  try {
    verify_replay(read_replay(text));
    return "accepted";
  } catch (const FormatError& error) {
    return error.what();
  }
}

TEST(ReplayFile, OfVersion1PlaysToItsRecordedEnd) {
  const game::Replay replay = load_replay(replay_fixture);
  EXPECT_TRUE(replay.players == (std::vector<game::ReplayPlayer>{{1, "Ada Lovelace", false}, {2, "보라", true}}));
  EXPECT_NO_THROW(verify_replay(replay));
  game::Game game(replay.rules, replay.layout);
  for (const game::Step& step : replay.steps) game.advance(step);
  EXPECT_EQ(game.view().area({0, 0, 5, 3}).rows(), (std::vector<std::string>{"001F1", "00222", "001*1"}));
  EXPECT_EQ(game.view().players().at(1).revealed, 3);
}

// An expedition with a move out of reach, an inherited freeze, a second landing and a hint.
TEST(ReplayFile, OfVersion2PlaysToItsRecordedEnd) {
  const std::string text = replay_fixture_text("common/formats/version2.isoreplay");
  const game::Replay replay = read_replay(text);
  EXPECT_NO_THROW(verify_replay(replay));
  game::Game game(replay.rules, replay.layout);
  for (const game::Step& step : replay.steps) game.advance(step);
  const game::PublicView view = game.view();
  EXPECT_EQ(view.status().landings, 2);
  EXPECT_EQ(std::pair(view.player(1).sectors, view.player(1).perfect), std::pair(1, 1));
  EXPECT_EQ(std::pair(view.player(2).sectors, view.player(2).perfect), std::pair(1, 0));
}

// An island with a goal, a bot's move, a pin that stays, a landing and a monument.
TEST(ReplayFile, OfVersion3PlaysToItsRecordedEndAndIsWrittenAsItWas) {
  const std::string text = replay_fixture_text("common/formats/version3.isoreplay");
  const game::Replay replay = read_replay(text);
  EXPECT_EQ(write_replay(replay), text);
  EXPECT_NO_THROW(verify_replay(replay));
  game::Game game(replay.rules, replay.layout);
  for (const game::Step& step : replay.steps) game.advance(step);
  const game::Island& island = *game.view().island();
  EXPECT_EQ(std::pair(island.landings_left, island.shields), std::pair(0, 1));
  EXPECT_EQ(island.pins.at(0).text, "We began here");
  EXPECT_EQ(island.monuments.at(0).name, "Ada’s Folly");
}

// One number is shown, an ask goes unanswered, and the third player leaves.
TEST(ReplayFile, OfLanternsDealsEachNumberAsTheServerDid) {
  const std::string text = replay_fixture_text("common/formats/version3-lanterns.isoreplay");
  const game::Replay replay = read_replay(text);
  EXPECT_EQ(write_replay(replay), text);
  EXPECT_NO_THROW(verify_replay(replay));
  game::Game game(replay.rules, replay.layout);
  for (std::size_t step = 0; step + 2 < replay.steps.size(); ++step) game.advance(replay.steps[step]);
  std::vector<std::string> holders(4);
  for (int y = 0; y < 4; ++y) {
    for (int x = 0; x < 7; ++x) holders.at(static_cast<std::size_t>(y)) += std::to_string(game.view().holder({x, y}));
  }
  EXPECT_EQ(holders, (std::vector<std::string>{"0020121", "0202102", "0001021", "0120000"}));
}

TEST(ReplayFile, OfARaceMayEndByResigning) {
  const std::string text =
      "isosweep-replay 3\nboard 5 1 1\nrules 1 0 1 2 1 0 7\nmines 20\nstep 0 0\nreveal 0 0 0\nstep 900 0\nresign\n"
      "end lost 900 2 0\n";
  EXPECT_EQ(replay_refusal(text), "accepted");
  EXPECT_EQ(write_replay(read_replay(text)), text);
}

TEST(ReplayFile, SavedByAnEditorReadsTheSame) {
  const std::string clean = write_replay(load_replay(replay_fixture));
  for (const std::string& text : {"\xEF\xBB\xBF" + replay_with("\n", "\r\n"), replay_with("\n", " \t\n\n  "),
                                  replay_with("\n", "\r"), replay_with("step ", "STEP   ")}) {
    EXPECT_EQ(write_replay(read_replay(text)), clean);
  }
}

TEST(ReplayFile, SavedAsUtf16KeepsItsNames) {
  const std::u16string text =
      u"\uFEFFisosweep-replay 1\nboard 3 1 1\nrules 1 0 1\nmines 20\nplayer 1 human 보라\nend won 0 2 0\n";
  std::string bytes;
  for (const char16_t unit : text) bytes += {static_cast<char>(unit % 256), static_cast<char>(unit / 256)};
  EXPECT_EQ(read_replay(bytes).players.at(0).name, "보라");
}

TEST(ReplayFile, ThatIsWrongSaysWhereAndWhy) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "not an Isosweep replay"},
      {replay_with("replay 1", "replay 4"), "newer"},
      {replay_with("board 5 3 2", "board 5 3 15"), "Line 2 of the replay: A 5x3 board holds at most 14"},
      {replay_with("mines 1004", "mines 1000"), "hold 1 mines"},
      {replay_with("mines 1004", "mines 10g4"), "Line 4 of the replay: the mines must be pairs"},
      {replay_with("reveal 1 0 0", "reveal 1 5 0"), "Line 8 of the replay: expected x, from 0 to 4"},
      {replay_with("reveal 1 0 0", "inherit 2 1"), "only in an expedition"},
      {replay_with("reveal 1 0 0", "pin 1 0 0 Hi"), "belong to an expedition"},
      {replay_with("reveal 1 0 0", "resign"), "only a race"},
      {replay_with("step 2000", "step 20"), "earlier"},
      {replay_with("end won 4250 13 1\n", ""), "ends before \"end\""},
      {replay_with("end won 4250", "end won 4000"), "recorded result"},
      {replay_with("end won", "step 5000 0\nend won"), "after its game is over"},
  };
  for (const auto& [text, cause] : cases)
    EXPECT_NE(replay_refusal(text).find(cause), std::string::npos) << replay_refusal(text);
}

TEST(ReplayFile, OfARandomGameReadsBackAsItWasPlayed) {
  std::mt19937 random(9);
  for (int round = 0; round < 40; ++round) {
    const auto layout = std::make_shared<const MineLayout>(testing::random_layout(random, 25, 25));
    game::Replay replay{.rules = {layout->size(), layout->mines(), 3, false, round % 2 == 0}, .layout = layout};
    game::Game game(replay.rules, layout);
    for (game::TimePoint now; !is_over(game.view().status().phase); now += std::chrono::milliseconds(random() % 400)) {
      const game::Command command{static_cast<game::Action>(random() % 5), static_cast<PlayerId>(1 + random() % 3),
                                  testing::random_tile(random, layout->size())};
      game.advance(replay.steps.emplace_back(game::Step{now, {command}, std::chrono::seconds(round % 3)}));
    }
    replay.outcome = game::outcome_of(game.view().status());
    const game::Replay read = read_replay(write_replay(replay));
    EXPECT_TRUE(read.rules == replay.rules && *read.layout == *layout && read.steps == replay.steps);
    EXPECT_NO_THROW(verify_replay(read));
  }
}

}  // namespace
}  // namespace isosweep::formats
