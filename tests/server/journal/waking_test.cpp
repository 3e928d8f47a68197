#include "server/store/lazy_game.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

// A room whose board has been touched in each of its 320 chunks.
class LargeRoom : public RoomTest {
 protected:
  static constexpr BoardSize size{1280, 1024};
  static constexpr TileRect far_corner{1216, 960, 64, 64};

  LargeRoom() {
    config.max_tiles = size.tiles();
    restart();
  }

  TestClient& touch_every_chunk() {
    TestClient& ada = create({.rules = {.size = size, .mines = size.tiles() / 4, .lives = 0, .no_guess = false}});
    EXPECT_EQ(ask(ada, proto::Reveal{{0, 0}}), "ok");
    token = ada.welcome->token;
    reveal_in_every_chunk(ada, 30);
    return ada;
  }

  void reveal_in_every_chunk(TestClient& client, int offset) {
    for_each_chunk(size.rect(), [&](ChunkPos chunk) {
      client.ask(proto::Reveal{{chunk.x * chunk_side + offset, chunk.y * chunk_side + offset}});
    });
    server->advance(40ms);
  }

  TestClient& wake_summarised() {
    touch_every_chunk();
    server->advance(1s);
    restart();
    return rejoin(token);
  }

  std::size_t chunks_read_on_waking() {
    std::size_t count = 0;
    store::Store& disk = server->backend.store;
    disk.read([&](store::Database& database) {
      count =
          store::load_game_to_play(disk, database, store::load_room(database, "room")->game)->snapshot.chunks.size();
    });
    return count;
  }

  void run(const char* script) {
    ASSERT_TRUE(server->backend.store.write_and_wait([&](store::Database& database) { run_script(database, script); }));
  }

  void damage_far_corner() { run("UPDATE chunks SET owners = CAST(x'ff' || owners AS BLOB) WHERE x = 19 AND y = 15"); }

  void expect_true_view(TestClient& client, TileRect view) {
    EXPECT_EQ(ask(client, proto::View{view}), "ok");
    EXPECT_EQ(disagreement(client, server->stored_game("room").view(), view), std::nullopt);
  }

  void expect_room_refuses_everyone(const TestClient& dismissed) {
    EXPECT_EQ(fate(dismissed), "shutting_down");
    EXPECT_EQ(fate(rejoin(token)), "storage_failed");
    EXPECT_EQ(server->backend.store.trouble(), std::nullopt);
  }

  std::string token;
};

TEST_F(LargeRoom, IsSummarisedOncePlayPausesAndNotForAFewMoves) {
  TestClient& ada = touch_every_chunk();
  EXPECT_EQ(chunks_read_on_waking(), 320U);
  server->advance(1s);
  EXPECT_EQ(chunks_read_on_waking(), 0U);
  EXPECT_EQ(ask(ada, proto::Flag{{700, 700}, true}), "ok");
  server->advance(1min);
  EXPECT_EQ(chunks_read_on_waking(), 1U);
}

TEST_F(LargeRoom, IsSummarisedInTheEndThoughPlayNeverPauses) {
  TestClient& ada = touch_every_chunk();
  for (int move = 0; move < 300; ++move) ASSERT_EQ(ask(ada, proto::Flag{{700, 700}, move % 2 == 0}), "ok");
  EXPECT_EQ(chunks_read_on_waking(), 1U);
}

TEST_F(LargeRoom, WithoutSummariesGetsThemWhenItWakes) {
  touch_every_chunk();
  restart();
  EXPECT_EQ(chunks_read_on_waking(), 320U);
  rejoin(token);
  server->advance(1s);
  EXPECT_EQ(chunks_read_on_waking(), 0U);
}

TEST_F(LargeRoom, ShowsPlaysAndHintsWhereItHasNotReadYet) {
  TestClient& ada = wake_summarised();
  EXPECT_EQ(ask(ada, proto::Hint{{1200, 30}}), "ok");
  EXPECT_EQ(ada.events<proto::HintGiven>().size(), 1U);
  const int revealed = ada.replica.game().revealed;
  reveal_in_every_chunk(ada, 50);
  EXPECT_GT(ada.replica.game().revealed, revealed);
  EXPECT_TRUE(ada.errors.empty());
  expect_true_view(ada, {768, 512, 512, 512});
}

TEST_F(LargeRoom, CanBeSetAsideAndResumedUnread) {
  TestClient& ada = wake_summarised();
  EXPECT_EQ(ask(ada, proto::NewGame{}), "ok");
  EXPECT_EQ(ask(ada, proto::Resume{}, 1), "ok");
  EXPECT_EQ(ask(ada, proto::Flag{{1270, 1020}, true}), "ok");
  expect_true_view(ada, far_corner);
  EXPECT_EQ(ada.replica.cell({1270, 1020}), Cell::flagged);
}

TEST_F(LargeRoom, ReportsADamagedChunkOnceItIsLookedAt) {
  TestClient& ada = wake_summarised();
  damage_far_corner();
  ask(ada, proto::View{far_corner});
  expect_room_refuses_everyone(ada);

  run("UPDATE chunks SET owners = substr(owners, 2) WHERE x = 19 AND y = 15");
  expect_true_view(rejoin(token), far_corner);
}

TEST_F(LargeRoom, RefusesAMoveOnADamagedChunk) {
  TestClient& ada = wake_summarised();
  damage_far_corner();
  ask(ada, proto::Flag{{1270, 1020}, true});
  EXPECT_EQ(ada.errors.at(0).code, proto::ErrorCode::storage_failed);
  expect_room_refuses_everyone(ada);
}

TEST_F(LargeRoom, ReportsADamagedLayoutAtTheFirstMove) {
  TestClient& ada = wake_summarised();
  run("DELETE FROM layouts");
  ask(ada, proto::Flag{{700, 700}, true});
  expect_room_refuses_everyone(ada);
}

TEST_F(LargeRoom, CanBeClosedWhileADamagedChunkIsOwedToAPlayer) {
  TestClient& ada = wake_summarised();
  damage_far_corner();
  ada.ask(proto::View{far_corner});
  ada.exchange();
  bool closed = false;
  server->shard->close("room", [&](const auto& refusal) { closed = !refusal; });
  server->settle();
  EXPECT_TRUE(closed);
  EXPECT_EQ(fate(ada), "room_closed");
}

}  // namespace
}  // namespace isosweep::testing
