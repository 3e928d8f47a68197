#include "client/session/outbox.hpp"

#include <gtest/gtest.h>

#include "proto/codec.hpp"

namespace isosweep::session {
namespace {

using Bodies = std::vector<proto::RequestBody>;

class OutboxTest : public ::testing::Test {
 protected:
  Bodies taken() {
    Bodies bodies;
    for (const std::string& text : outbox.take(now)) {
      bodies.push_back(std::get<proto::Request>(proto::decode_request(text)).body);
    }
    return bodies;
  }

  std::vector<proto::Seq> taken_numbers() {
    std::vector<proto::Seq> numbers;
    for (const std::string& text : outbox.take(now)) {
      numbers.push_back(std::get<proto::Request>(proto::decode_request(text)).seq.value_or(0));
    }
    return numbers;
  }

  Outbox outbox;
  Outbox::TimePoint now{std::chrono::hours(1)};
  proto::Welcome welcome{.game = {.id = 1, .rules = {{9, 9}, 0}}, .server = {.features = proto::all_features()}};
};

TEST_F(OutboxTest, KeepsOnlyTheLatestCursor) {
  outbox.add({proto::Cursor{{1, 1}}}, 1);
  outbox.add({proto::Reveal{{1, 1}}}, 1);
  outbox.add({proto::Cursor{{2, 2}}}, 1);
  EXPECT_EQ(taken(), (Bodies{proto::Reveal{{1, 1}}, proto::Cursor{{2, 2}}}));
}

TEST_F(OutboxTest, RepeatsUnansweredMovesInOrderAndNothingElse) {
  outbox.rejoined(welcome, true);
  outbox.add({proto::Flag{{1, 1}, true}, 1}, 1);
  outbox.add({proto::Reveal{{2, 2}}, 2}, 1);
  outbox.add({proto::Chat{"hi"}, 3}, 1);
  outbox.add({proto::Chord{{3, 3}}, 4}, 1);
  taken();
  proto::Update update{.acks = {2}};
  outbox.settle(update);

  const auto errors = outbox.connection_lost();
  ASSERT_EQ(errors.size(), 1U);
  EXPECT_EQ(errors[0].id, 3);
  outbox.add({proto::Flag{{1, 1}, false}}, 1);
  outbox.rejoined(welcome, true);
  EXPECT_EQ(taken(), (Bodies{proto::Flag{{1, 1}, true}, proto::Chord{{3, 3}}, proto::Flag{{1, 1}, false}}));
}

TEST_F(OutboxTest, NumbersMovesAboveTheServersHighestAndRepeatsThemUnderTheSameNumber) {
  outbox.add({proto::Chord{{1, 1}}}, 1);
  welcome.seq = 40;
  outbox.rejoined(welcome, true);
  outbox.add({proto::Reveal{{2, 2}}}, 1);
  EXPECT_EQ(taken_numbers(), (std::vector<proto::Seq>{41, 42}));
  outbox.connection_lost();
  outbox.add({proto::Reveal{{3, 3}}}, 1);
  welcome.seq = 41;
  outbox.rejoined(welcome, true);
  EXPECT_EQ(taken_numbers(), (std::vector<proto::Seq>{41, 42, 43}));
}

TEST_F(OutboxTest, AnErrorAnswersAMoveAndHidesItsOwnId) {
  outbox.add({proto::Reveal{{2, 2}}}, 1);
  taken();
  proto::Error error{proto::ErrorCode::frozen, "", Outbox::first_own_id};
  outbox.settle(error);
  EXPECT_FALSE(error.id);
  outbox.connection_lost();
  EXPECT_EQ(taken(), Bodies{});
}

TEST_F(OutboxTest, DropsMovesWhenTheServerHasForgottenThePlayer) {
  outbox.add({proto::View{{0, 0, 9, 9}}}, 1);
  outbox.add({proto::Reveal{{2, 2}}, 5}, 1);
  taken();
  outbox.connection_lost();
  const auto errors = outbox.rejoined(welcome, false);
  ASSERT_EQ(errors.size(), 1U);
  EXPECT_EQ(errors[0].id, 5);
  EXPECT_EQ(taken(), (Bodies{proto::View{{0, 0, 9, 9}}}));
}

TEST_F(OutboxTest, DoesNotRestoreACursorOffTheBoardOrFollowSomeoneGone) {
  outbox.add({proto::Cursor{{20, 20}}}, 1);
  outbox.add({proto::Follow{7}}, 1);
  taken();
  outbox.connection_lost();
  outbox.rejoined(welcome, true);
  EXPECT_EQ(taken(), Bodies{});
}

TEST_F(OutboxTest, PacesABacklog) {
  for (int x = 0; x < 40; ++x) outbox.add({proto::Reveal{{x, 0}}}, 1);
  outbox.rejoined(welcome, true);
  EXPECT_EQ(taken().size(), Outbox::backlog_burst);
  EXPECT_EQ(taken().size(), 0U);
  now += 3 * Outbox::backlog_interval;
  EXPECT_EQ(taken().size(), 3U);
}

TEST_F(OutboxTest, RefusesWhatWouldNotFit) {
  const auto huge = outbox.add({proto::Chat{std::string(proto::max_client_message_bytes, 'a')}, 1}, 1);
  EXPECT_EQ(huge.value().code, proto::ErrorCode::bad_message);
  for (std::size_t i = 0; i < Outbox::capacity; ++i) ASSERT_FALSE(outbox.add({proto::Reveal{}}, 1));
  EXPECT_EQ(outbox.add({proto::Reveal{}, 2}, 1).value().id, 2);
  EXPECT_FALSE(outbox.add({proto::View{{0, 0, 9, 9}}}, 1));
}

}  // namespace
}  // namespace isosweep::session
