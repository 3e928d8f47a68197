// A benchmark is only as honest as its counting and its checks.

#include <gtest/gtest.h>

#include "proto/codec.hpp"
#include "tests/bench/players/player.hpp"

namespace isosweep::bench {
namespace {

Replica welcomed(TileRect view) {
  Replica replica(view);
  News news;
  const proto::Welcome welcome{
      .player = 3, .token = "t", .players = {{4, "\"]}\\"}}, .game = {.id = 1, .rules = {{4, 2}, 1}}};
  replica.apply(proto::encode(welcome), news);
  return replica;
}

News apply_update(Replica& replica, const proto::Update& update) {
  News news;
  replica.apply(proto::encode(update), news);
  return news;
}

std::optional<Move> move_on(const std::vector<std::string>& rows, TileRect rect, std::optional<TilePos> pending = {}) {
  std::mt19937 random(1);
  return choose_move({VisibleArea::from_rows(rows), rect, nullptr, [&](TilePos tile) { return tile == pending; }},
                     random);
}

TEST(BenchReplica, CountsOnlyRealChangesInViewAndOtherPlayersCursors) {
  Replica replica = welcomed({0, 0, 3, 9});
  const News news = apply_update(replica, {.tiles = {{{0, 0, 4, 2}, "1.#2F###"}},
                                           .events = {proto::ChatLine{4, "[", "{\"tiles\":"}},
                                           .cursors = {{3, {0, 0}}, {4, {1, 1}}},
                                           .acks = {7}});
  EXPECT_EQ(replica.tiles().rows(), (std::vector<std::string>{"1##", "F##"}));
  EXPECT_EQ(news.changed, (std::vector<TilePos>{{0, 0}, {0, 1}}));
  EXPECT_EQ(news.cursors, 1);
  EXPECT_EQ(news.acks, std::vector<proto::RequestId>{7});

  apply_update(replica, {.game = proto::GameChange{.id = 2, .rules = Rules{{2, 1}, 0}}});
  EXPECT_EQ(replica.tiles().rows(), std::vector<std::string>{"##"});
}

TEST(BenchReplica, NoticesOneTileOrOneCounterThatDiffers) {
  Replica player = welcomed({1, 0, 2, 2});
  Replica auditor = welcomed({0, 0, 9, 9});
  apply_update(auditor, {.tiles = {{{0, 0, 1, 1}, "1"}}});
  EXPECT_TRUE(player.agrees_with(auditor));
  apply_update(auditor, {.tiles = {{{2, 1, 1, 1}, "1"}}});
  EXPECT_FALSE(player.agrees_with(auditor));
  apply_update(player, {.tiles = {{{2, 1, 1, 1}, "1"}}});
  EXPECT_TRUE(player.agrees_with(auditor));
  apply_update(player, {.game = proto::GameChange{.flags = 1}});
  EXPECT_FALSE(player.agrees_with(auditor));
}

TEST(BenchReplica, RefusesEveryTruncatedMessage) {
  const std::string whole = proto::encode(proto::Update{.tiles = {{{0, 0, 1, 1}, "1"}}, .owners = {{1, {0, 0}}}});
  for (std::size_t size = 0; size < whole.size(); ++size) {
    News news;
    EXPECT_THROW(welcomed({0, 0, 4, 2}).apply(whole.substr(0, size), news), std::runtime_error) << size;
  }
}

TEST(BenchMoves, AlwaysChangeTheBoard) {
  EXPECT_EQ(move_on({"1###"}, {0, 0, 4, 1}), (Move{Move::Kind::flag, {1, 0}}));
  EXPECT_EQ(move_on({"F1###"}, {0, 0, 5, 1}), (Move{Move::Kind::reveal, {2, 0}}));
  EXPECT_EQ(move_on({"F1##"}, {0, 0, 4, 1}, TilePos{2, 0}), (Move{Move::Kind::reveal, {3, 0}}));
  EXPECT_EQ(move_on({"F1##"}, {0, 0, 2, 1}), (Move{Move::Kind::unflag, {0, 0}}));
  EXPECT_EQ(move_on({"001#"}, {0, 0, 2, 1}), std::nullopt);
}

TEST(BenchDurations, TakeTheNearestRank) {
  Durations durations;
  for (int ms = 200; ms >= 1; --ms) durations.add(std::chrono::milliseconds(ms));
  EXPECT_EQ(durations.quantile_ms(0.5), 100);
  EXPECT_EQ(durations.quantile_ms(0.99), 198);
  EXPECT_EQ(durations.quantile_ms(1), 200);
}

}  // namespace
}  // namespace isosweep::bench
