// A benchmark is only as honest as its counting and its checks.

#include <gtest/gtest.h>

#include "proto/codec.hpp"
#include "tests/bench/players/player.hpp"
#include "tests/support/compact_update.hpp"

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

TEST(BenchReplica, ReadsACompactUpdateAsItsJson) {
  const proto::Update update{.game = proto::GameChange{.revealed = 300, .flags = 1, .mines_hit = 2},
                             .tiles = {{{0, 0, 4, 2}, "8.#2F*m0"}},
                             .owners = {{4, {0, 1}}},
                             .events = {proto::Left{4}},
                             .cursors = {{3, {0, 0}}, {400, {1, 1}}},
                             .scores = std::vector<proto::Score>{{3, "Ada"}},
                             .acks = {7000}};
  Replica from_json = welcomed({0, 0, 9, 9});
  const News expected = apply_update(from_json, update);
  Replica replica = welcomed({0, 0, 9, 9});
  News news;
  replica.apply(testing::encode_in_pieces(update), news);
  EXPECT_TRUE(replica.agrees_with(from_json));
  EXPECT_EQ(std::tie(news.changed, news.cursors, news.acks),
            std::tie(expected.changed, expected.cursors, expected.acks));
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

TEST(BenchReplica, HasAWholeViewOnlyWithItsLastPatch) {
  Replica replica = welcomed({0, 0, 3, 2});
  apply_update(replica, {.tiles = {{{0, 0, 4, 1}, "#"}, {{0, 1, 2, 1}, "#"}}});
  EXPECT_FALSE(replica.has_whole_view());
  apply_update(replica, {.tiles = {{{2, 1, 1, 1}, "#"}}});
  EXPECT_TRUE(replica.has_whole_view());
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

TEST(BenchMoves, ChordWhereThatOpensSeveralTilesAndEveryFlagIsTheirOwn) {
  const std::vector<std::string> rows{"F1#", "###"};
  EXPECT_EQ(move_on(rows, {0, 0, 3, 2}), (Move{Move::Kind::chord, {2, 0}, {1, 0}}));
  EXPECT_EQ(move_on(rows, {1, 0, 2, 2}), (Move{Move::Kind::reveal, {2, 0}}));
}

TEST(BenchMoves, NeverGuessInAnExpedition) {
  const auto move_among = [](const std::vector<std::string>& rows, int mines) {
    const VisibleArea tiles = VisibleArea::from_rows(rows);
    const Rules rules{.size = {tiles.rect().width, tiles.rect().height}, .mines = mines, .mode = Mode::expedition};
    std::mt19937 random(1);
    return choose_move({tiles, tiles.rect(), nullptr, [](TilePos) { return false; }, rules}, random);
  };
  EXPECT_EQ(move_among({"11", "##"}, 1), std::nullopt);
  // Only the mine total shows that the bottom row is safe, and it is out of reach.
  EXPECT_EQ(move_among({"11", "##", "##"}, 1), std::nullopt);
  const auto move = move_among({"121", "###"}, 2);
  ASSERT_TRUE(move);
  EXPECT_EQ(move->kind, move->tile.x == 1 ? Move::Kind::reveal : Move::Kind::flag);
}

TEST(BenchMoves, ByTheLayoutEachChangeTheirTileAndClearTheBoard) {
  int chords = 0;
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    MineLayout layout({12, 9});
    for_each_tile(layout.size().rect(), [&](TilePos tile) { layout.set(tile, random() % 6 == 0); });
    VisibleArea board(layout.size().rect());
    const Plot plot{board, board.rect(), &layout, [](TilePos) { return false; }};
    for (Move move; (move = choose_move(plot, random).value()).kind != Move::Kind::unflag;) {
      ASSERT_FALSE(move.explains(board[move.tile]));
      play_out(move, layout, board);
      ASSERT_TRUE(move.explains(board[move.tile]));
      chords += move.kind == Move::Kind::chord ? 1 : 0;
    }
    for_each_tile(board.rect(), [&](TilePos tile) {
      EXPECT_EQ(board[tile], layout.is_mine(tile) ? Cell::flagged : number_cell(layout.adjacent_mines(tile)));
    });
  }
  EXPECT_GT(chords, 20);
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
