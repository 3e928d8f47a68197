#include "client/session/playback.hpp"

#include <gtest/gtest.h>

#include <random>

namespace isosweep::session {
namespace {

using namespace std::chrono_literals;

struct RecordedGame {
  game::Replay replay;
  std::vector<VisibleArea> boards;  // after each step
};

// Two players who click at random, a second apart, until their lives run out.
RecordedGame record_game(BoardSize size) {
  std::mt19937 random(7420);
  const auto any_tile = [&] {
    return TilePos{static_cast<int>(random() % size.width), static_cast<int>(random() % size.height)};
  };
  MineLayout layout(size);
  while (layout.mines() < size.tiles() / 8) layout.set(any_tile(), true);
  RecordedGame recorded;
  game::Replay& replay = recorded.replay;
  replay = {{size, layout.mines(), 4, false, true}, std::make_shared<MineLayout>(layout), {{1, "Ada"}, {2, "Bo"}}};
  game::Game played(replay.rules, replay.layout);
  for (int second = 0; !is_over(played.view().status().phase); ++second) {
    const game::Action action = second % 3 == 2 ? game::Action::flag : game::Action::reveal;
    replay.steps.push_back(
        {game::TimePoint(1h + second * 1s), {{action, static_cast<PlayerId>(1 + second % 2), any_tile()}}});
    played.advance(replay.steps.back());
    recorded.boards.push_back(played.view().area(size.rect()));
  }
  replay.outcome = game::outcome_of(played.view().status());
  return recorded;
}

void play_to(Playback& playback, Playback::Time position) {
  playback.seek(position);
  playback.catch_up({}, world::TimePoint::max());
}

TEST(Playback, CountsAnExpeditionsSectorsAndShowsARaceAsOneBoard) {
  const auto layout = std::make_shared<const MineLayout>(MineLayout::from_rows({std::string(16, '.') + "*..."}));
  game::Replay replay{.rules = {.size = {20, 1}, .mines = 1, .lives = 0, .mode = Mode::expedition},
                      .layout = layout,
                      .steps = {{game::TimePoint(1s), {{game::Action::reveal, nobody, {0, 0}}}},
                                {game::TimePoint(2s), {{game::Action::reveal, nobody, {19, 0}}}}}};
  Playback playback(replay);
  for (const auto position : {0s, 1s, 0s}) {
    play_to(playback, position);
    EXPECT_EQ(playback.replica().game().sectors, 2);
    EXPECT_EQ(playback.replica().game().sectors_cleared, 1 + position.count());
  }
  replay.rules.mode = Mode::race;
  EXPECT_EQ(Playback(replay).replica().game().rules.mode, Mode::classic);
}

TEST(Playback, ShowsTheOriginalBoardWhereverItSeeksAndLooks) {
  const BoardSize size{130, 20};
  const RecordedGame recorded = record_game(size);
  Playback playback(recorded.replay);
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const std::size_t step = round % 10 == 0 ? recorded.boards.size() - 1 : random() % recorded.boards.size();
    play_to(playback, std::chrono::seconds(step) + 999ms);
    const TileRect view{static_cast<int>(random() % 100), 0, 30, 20};
    playback.set_view(view, {});
    VisibleArea expected(view);
    for_each_tile(view, [&](TilePos tile) { expected[tile] = recorded.boards[step][tile]; });
    ASSERT_EQ(playback.replica().area(view).rows(), expected.rows()) << "step " << step;
  }
}

TEST(Playback, SpreadsALongJumpOverFrames) {
  Playback playback(record_game({20, 20}).replay);
  playback.seek(playback.length());
  playback.catch_up({}, world::TimePoint::min());
  EXPECT_EQ(playback.next_step(), 1s);
  EXPECT_FALSE(playback.caught_up());
}

TEST(Playback, NoticesAnEditedResult) {
  game::Replay replay = record_game({20, 20}).replay;
  for (const bool edited : {false, true}) {
    replay.outcome.won = edited;
    Playback playback(replay);
    play_to(playback, 24h);
    EXPECT_TRUE(playback.finished());
    EXPECT_EQ(playback.ends_as_recorded(), !edited);
  }
}

}  // namespace
}  // namespace isosweep::session
