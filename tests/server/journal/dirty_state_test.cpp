#include "server/store/games_set_aside.hpp"
#include "server/store/room_records.hpp"
#include "server/store/seq_records.hpp"
#include "tests/server/harness/room_fixture.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::testing {
namespace {

class DirtyState : public RoomTest {
 protected:
  TestClient& begin_game(Mode mode = Mode::classic) {
    TestClient& ada = create({.rules = {.size = {100, 70}, .mines = 1200, .lives = 0, .mode = mode}});
    ask(ada, proto::Reveal{{50, 35}});
    EXPECT_EQ(ada.replica.game().phase, Phase::playing);
    layout = stored_layout();
    return ada;
  }

  core::GameRecord stored() {
    std::optional<core::GameRecord> record;
    server->backend.store.read([&](store::Database& database) {
      record = store::load_game(database, store::load_room(database, "room")->game);
    });
    return std::move(record).value();
  }

  // Beside a number, where an expedition allows it.
  void play_a_little(std::mt19937& random, TestClient& client, bool careful = false) {
    TilePos tile;
    for (bool good = false; !good;) {
      tile = random_tile(random, client.replica.game().size());
      if (is_number(client.replica.cell(tile))) continue;
      for_each_neighbour(client.replica.game().size(), tile,
                         [&](TilePos other) { good = good || is_number(client.replica.cell(other)); });
    }
    const bool flags = layout->is_mine(tile) && (careful || random() % 8 != 0);
    ask(client, flags ? proto::RequestBody(proto::Flag{tile, random() % 4 != 0}) : proto::Reveal{tile});
  }

  game::SharedLayout layout;
};

TEST_F(DirtyState, IsBackAfterACrashAtAnyStep) {
  std::mt19937 random(6);
  for (const Mode mode : {Mode::classic, Mode::expedition}) {
    const std::string token = begin_game(mode).welcome->token;
    int crashes_while_dirty = 0;
    for (int round = 0; round < 8; ++round) {
      const std::array players{&rejoin(token), &join("Bo")};
      // A freeze would stop the later rounds.
      const bool careful = mode == Mode::expedition && round < 7;
      for (int move = between(random, 15, 50); move > 0; --move) play_a_little(random, *players[random() % 2], careful);
      const Rows seen = players[0]->rows();
      const proto::GameInfo game = players[0]->replica.game();
      const core::GameRecord before = stored();
      ASSERT_LE(before.dirty.steps, core::most_dirty_steps);
      crashes_while_dirty += before.dirty.steps > 0 ? 1 : 0;

      restart();
      const TestClient& back = server->join("room", {.name = "Eye", .spectator = true}, "192.0.2.9");
      ASSERT_EQ(back.rows(), seen);
      ASSERT_EQ(std::tie(back.welcome->game.revealed, back.welcome->game.flags, back.welcome->game.mines_hit),
                std::tie(game.revealed, game.flags, game.mines_hit));
      ASSERT_GE(before.clock.time, before.snapshot.status.stepped_at);
      const core::GameRecord after = stored();
      ASSERT_EQ(after.dirty.steps, 0);
      ASSERT_TRUE(after.snapshot.status == before.snapshot.status);
      ASSERT_TRUE(std::is_permutation(after.snapshot.players.begin(), after.snapshot.players.end(),
                                      before.snapshot.players.begin(), before.snapshot.players.end()));
    }
    EXPECT_GT(crashes_while_dirty, 2);
    server->shard->close("room", [](const auto&) {});
    server->advance(20s);
  }
}

TEST_F(DirtyState, IsSavedInALullAndBeforeItsGameIsSetAside) {
  TestClient& ada = begin_game();
  std::mt19937 random(7);
  for (int move = 0; move < 5; ++move) play_a_little(random, ada);
  ASSERT_GT(stored().dirty.steps, 0);
  server->advance(2s);
  EXPECT_EQ(stored().dirty.steps, 0);

  const int before = ada.replica.game().revealed;
  while (ada.replica.game().revealed == before) play_a_little(random, ada);
  const int revealed = ada.replica.game().revealed;
  ASSERT_EQ(ask(ada, proto::NewGame{}), "ok");
  EXPECT_EQ(ada.replica.room().set_aside.at(0).revealed, revealed);
}

TEST_F(DirtyState, PassesAMoveNumberFromTheLogToThePlayersRow) {
  const std::string token = begin_game().welcome->token;
  proto::Seq seq = proto::max_request_id - 6;
  // What the player's row holds, and what a join would be told.
  const auto saved = [&] {
    std::pair<proto::Seq, proto::Seq> seqs;
    server->backend.store.read([&](store::Database& database) {
      seqs = {database.value<proto::Seq>("SELECT seq FROM players").value(),
              store::load_seq(database, store::load_room(database, "room")->key, 1)};
    });
    return seqs;
  };
  const auto log_two_moves = [&] {
    TestClient& ada = rejoin(token);
    TilePos tile{0, 0};
    while (ada.replica.cell(tile) != Cell::covered) ++tile.x;
    for (const bool on : {true, false}) ASSERT_EQ(ask(ada, proto::Flag{tile, on}, 1, ++seq), "ok");
    ASSERT_LT(saved().first, seq);
    ASSERT_EQ(saved().second, seq);
  };

  log_two_moves();
  restart();
  EXPECT_EQ(rejoin(token).welcome->seq, seq);
  EXPECT_EQ(saved(), std::pair(seq, seq));

  log_two_moves();
  server->advance(2s);
  EXPECT_EQ(saved(), std::pair(seq, seq));

  // A game is replaced like this if its state could not be saved first.
  log_two_moves();
  server->backend.store.write_and_wait(
      [](store::Database& database) { store::make_current(database, store::load_room(database, "room")->key, 2, {}); });
  EXPECT_EQ(saved(), std::pair(seq, seq));
}

TEST_F(DirtyState, HoldsNothingOfAStepThatFailedOrOfANewName) {
  TestClient& ada = begin_game();
  std::mt19937 random(8);
  for (int move = 0; move < 5; ++move) play_a_little(random, ada);
  const game::Status before = stored().snapshot.status;
  set_disk_failing(true);
  for (int move = 0; move < 5; ++move) play_a_little(random, ada);
  set_disk_failing(false);
  server->advance(2s);
  EXPECT_TRUE(stored().snapshot.status == before);

  TestClient& back = rejoin(ada.welcome->token);
  while (stored().snapshot.status == before) play_a_little(random, back);
  EXPECT_EQ(stored().team.at(back.welcome->player).name, "Back");
}

}  // namespace
}  // namespace isosweep::testing
