#include <gtest/gtest.h>

#include "proto/codec.hpp"

namespace isosweep::proto {
namespace {

const GameInfo sample_game{7, {{30, 16}, 99, 3, true}, Phase::playing, 5,    4,   1, 2,
                           0, 90'000'000'000,          TilePos{1, 2},  true, true};

template <typename Message>
bool survives(const Message& message) {
  return decode_server_message(encode(message)) == Decoded<ServerMessage>(ServerMessage(message));
}

TEST(ServerMessages, SurviveTheWire) {
  const Score score{1, "Ada", 2, 3, 4, 5, 6, 7};
  const RoomInfo room{"main", 3, true, {false, false, 5}, 2, true, {{4, {9, 8}, 7, Phase::lost, 6, 5}}};
  EXPECT_TRUE(survives(Welcome{3,
                               "t",
                               {{3, "보라", true, true, 0, true, true}},
                               sample_game,
                               room,
                               {"1.0", "ws://a", 9, all_features(), "Hello"},
                               {{3, "a", "b"}},
                               max_request_id,
                               250}));
  EXPECT_TRUE(survives(Error{ErrorCode::shutting_down, "Bye.", 8}));
  EXPECT_TRUE(survives(
      Update{.game = difference({}, sample_game),
             .room = room,
             .tiles = {{{2, 3, 3, 2}, "01.F*x"}, {{0, 0, 64, 64}, "#"}},
             .owners = {{4, {2, 4}}},
             .overview = {{16, {{1, 1, 2, 1}, "09"}}},
             .events = {Joined{{1, "a"}}, Left{1}, ChatLine{1, "a", "b"}, MineHit{1, {2, 3}, 4},
                        Verdict{1, {2, 3}, true}, MarkerPlaced{1, {2, 3}},
                        HintGiven{{1, 2}, HintAdvice::guess, HintReason::best_odds, {{3, 4}}, 1.0 / 3, false, "t"},
                        Notice{NoticeTopic::generation_failed, "t"}},
             .cursors = {{4, {10, 2}}},
             .scores = std::vector<Score>{},
             .result = Result{7, true, 1, 2, 3, 4, 5, {score}, "expert", {{9, "Ada", true}}, Unranked::paused},
             .acks = {7, 8},
             .bans = std::vector<BannedPlayer>{{7, "Sam", false}}}));
  for (const std::string& bytes : {std::string(), std::string(1, '\0'), std::string("\xFF="), std::string("abc")}) {
    EXPECT_TRUE(survives(ReplayPart{1, 2, 3, bytes}));
  }
}

TEST(ServerMessages, OfExpeditionsAndRacesSurviveTheWire) {
  const GameInfo race{.id = 2,
                      .rules = {.mode = Mode::race, .logic = Logic::easy, .daily_date = 2027'01'15},
                      .sectors = 4,
                      .sectors_cleared = 3,
                      .race = RaceStage::countdown,
                      .team = 16,
                      .countdown_ms = 2500};
  const Score score{.player = 1, .name = "Ada", .sectors = 2, .perfect = 1};
  EXPECT_TRUE(
      survives(Welcome{.players = {{.id = 1, .team = 2}}, .game = race, .meanwhile = Meanwhile{2, 1, {score}}}));
  EXPECT_TRUE(
      survives(Update{.game = difference({}, race),
                      .overview = {{16, {{1, 1, 2, 1}, "09"}, "-J"}},
                      .events = {SectorCleared{1, {2, 3}, true}, Landing{{4, 5}},
                                 HintGiven{.tile = {1, 1}, .refutation = {{{1, 2}, Consequence::Kind::starves}}}},
                      .result = Result{.time_lapse = TimeLapse{32, 2, 1, "aB", {0, time_lapse_end}}},
                      .standings = std::vector<Standing>{{2, 30, 1, Phase::lost, 4000, "Ada, Bo", 0, 3, true}}}));

  GameInfo known;
  apply_change(known, difference({}, race));
  EXPECT_TRUE(known == race);
}

TEST(ServerMessages, WithUnsoundSectorsAreRefused) {
  const auto refused = [](const Update& update) {
    return std::holds_alternative<Error>(decode_server_message(encode(update)));
  };
  EXPECT_TRUE(refused({.overview = {{16, {{0, 0, 3, 1}, "9"}, "ab"}}}));
  EXPECT_TRUE(refused({.overview = {{16, {{0, 0, 1, 1}, "9"}, "k"}}}));
  EXPECT_TRUE(refused({.result = Result{.time_lapse = TimeLapse{16, 2, 1, "ab", {1}}}}));
  EXPECT_TRUE(refused({.result = Result{.time_lapse = TimeLapse{16, 2, 2, "ab", {1, 2}}}}));
}

TEST(ServerMessages, LeaveOutEmptyParts) {
  EXPECT_EQ(encode(Update{.cursors = {{4, {10, 2}}}, .acks = {7}}),
            R"({"type":"update","acks":[7],"cursors":[[4,10,2]]})");
}

TEST(ServerMessages, FromALaterVersionAreSkippedNotRefused) {
  using Result = Decoded<ServerMessage>;
  EXPECT_TRUE(decode_server_message(R"({"type":"weather"})") == Result(ServerMessage(Unknown{})));
  EXPECT_TRUE(decode_server_message(R"({"type":"update","events":[{"kind":"rain"},{"kind":"left","player":2}]})") ==
              Result(ServerMessage(Update{.events = {Left{2}}})));
  EXPECT_TRUE(decode_server_message(R"({"type":"error","code":"wet","message":"m"})") ==
              Result(ServerMessage(Error{ErrorCode::unknown, "m"})));
}

TEST(ServerMessages, WithAnUnsoundPatchAreRefused) {
  for (const Patch& patch :
       {Patch{{0, 0, 2, 2}, "123"}, Patch{{0, 0, 1, 1}, "9"}, Patch{{8191, 0, 2, 1}, "#"}, Patch{{0, 0, 0, 1}, "#"}}) {
    EXPECT_TRUE(std::holds_alternative<Error>(decode_server_message(encode(Update{.tiles = {patch}}))));
  }
}

TEST(GameChange, HoldsWhatChangedAndEverythingForANewGame) {
  GameInfo later = sample_game;
  later.revealed = 6;
  later.elapsed_ms += 1000;
  EXPECT_TRUE(difference(sample_game, later) == GameChange{.revealed = 6});
  later.paused = false;
  EXPECT_EQ(difference(sample_game, later).elapsed_ms, later.elapsed_ms);

  const GameInfo next{.id = 8, .rules = {{30, 16}, 99}};
  EXPECT_EQ(difference(sample_game, next).rules.value().size.width, 30);
  apply_change(later, difference(sample_game, next));
  EXPECT_TRUE(later == next);
}

}  // namespace
}  // namespace isosweep::proto
