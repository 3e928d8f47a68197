#include "tests/server/harness/room_fixture.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::testing {
namespace {

using namespace proto;

class Streaming : public RoomTest {
 protected:
  Streaming() {
    config.rate_limits = false;
    restart();
  }

  void act_at_random(std::mt19937& random, TestClient& client, TileRect& view) {
    const TilePos tile = random_tile(random, client.replica.game().size());
    const int choice = between(random, 0, 99);
    if (choice < 35) {
      client.ask(Reveal{tile});
    } else if (choice < 65) {
      client.ask(Flag{tile, choice < 58});
    } else if (choice < 75) {
      client.ask(Chord{tile});
    } else if (choice < 90) {
      view = {tile.x - 60, tile.y - 60, between(random, 0, 160), between(random, 0, 160)};
      client.ask(View{view});
    } else if (choice < 98) {
      client.stalled = !client.stalled;
    } else {
      const BoardSize size{between(random, 1, 200), between(random, 1, 200)};
      client.ask(NewGame{{{size, size.tiles() * between(random, 0, 20) / 100, between(random, 0, 4), false}}});
    }
  }

  // Each with a view of their own 20 columns, and a cursor in it.
  std::vector<TestClient*> gather_crowd(int size) {
    create({.rules = {.size = {20 * size, 20}, .mines = 50 * size, .lives = 0, .no_guess = false}}).hang_up();
    std::vector<TestClient*> crowd;
    for (int index = 0; index < size; ++index) {
      crowd.push_back(&server->connect("room"));
      crowd.back()->request({Join{.name = "Player"}});
      crowd.back()->request({View{{20 * index, 0, 20, 20}}});
      crowd.back()->request({Cursor{{20 * index + 10, 10}}});
    }
    server->advance(2s);
    for (TestClient* client : crowd) client->updates.clear();
    return crowd;
  }
};

TEST_F(Streaming, EveryReplicaEqualsTheServersBoardUnderRandomInterleavedMoves) {
  std::mt19937 random(8);
  create({.rules = {.size = {150, 150}, .mines = 2500, .lives = 0, .no_guess = false}});
  for (int round = 0; round < 24; ++round) {
    // Enough join over the rounds to take the room from answering at once, through ticks, to a crowd.
    server->join("room", {.name = "Late", .compact = round % 2 == 0});
    if (round >= 12) join("Later");
    std::vector<std::pair<TestClient*, TileRect>> players;
    server->advance(40ms);
    for (TestClient& client : server->clients) {
      if (players.size() < 4 || &client == &server->clients.back())
        players.emplace_back(&client, TileRect{0, 0, 90, 90});
    }
    for (auto& [client, view] : players) client->ask(View{view});
    for (int turn = 0; turn < 60; ++turn) {
      auto& [client, view] = players[random() % players.size()];
      act_at_random(random, *client, view);
      if (random() % 2 == 0) server->turn();
      if (random() % 8 == 0) server->advance(between(random, 0, 40) * 1ms);
    }
    for (auto& [client, view] : players) client->stalled = false;
    server->advance(1100ms);
    const game::Game truth = server->stored_game("room");
    for (const auto& [client, view] : players) {
      ASSERT_EQ(disagreement(*client, truth.view(), view), std::nullopt) << "round " << round;
      ASSERT_TRUE(client->unanswered.empty());
    }
  }
}

TEST_F(Streaming, BothEncodingsSayTheSame) {
  std::mt19937 random(9);
  TestClient& ada = create({.rules = {.size = {150, 150}, .mines = 2500, .lives = 0, .no_guess = false}});
  const std::array watchers{&server->join("room", {.name = "Text", .spectator = true}),
                            &server->join("room", {.name = "Binary", .spectator = true, .compact = true})};
  for (TestClient* watcher : watchers) watcher->request({Overview{{{8, {0, 0, 32, 32}}}}});
  server->advance(1s);
  for (TestClient* watcher : watchers) {
    watcher->updates.clear();
    watcher->transcript.clear();
  }
  TileRect view;
  for (int turn = 0; turn < 300; ++turn) {
    act_at_random(random, ada, view);
    ada.ask(Cursor{random_tile(random, ada.replica.game().size())});
    server->advance(between(random, 0, 40) * 1ms);
  }
  EXPECT_GT(watchers[0]->updates.size(), 100U);
  EXPECT_TRUE(watchers[0]->updates == watchers[1]->updates);
  EXPECT_TRUE(std::none_of(watchers[0]->transcript.begin(), watchers[0]->transcript.end(), is_compact));
  EXPECT_TRUE(std::all_of(watchers[1]->transcript.begin(), watchers[1]->transcript.end(), is_compact));
}

TEST_F(Streaming, ACrowdsMovesAreSavedTogetherAndStillShownAtTheNextTick) {
  const std::vector<TestClient*> crowd = gather_crowd(40);
  ASSERT_EQ(ask(*crowd[0], Flag{{0, 0}}), "ok");
  // This is answered at once, and the next tick comes 16 ms later.
  crowd[0]->ask(Flag{{1, 0}});
  server->settle();
  const std::int64_t steps_before = server->stored_game("room").view().status().steps;
  for (int index = 1; index <= 15; ++index) {
    server->advance(1ms);
    crowd[index]->ask(Flag{{20 * index, 0}});
  }
  server->advance(1ms);
  for (int index = 1; index <= 15; ++index) EXPECT_EQ(crowd[index]->replica.cell({20 * index, 0}), Cell::flagged);
  EXPECT_LE(server->stored_game("room").view().status().steps - steps_before, 5);
}

TEST_F(Streaming, ACrowdsMovesThatComeTogetherBetweenRoundsMakeOneStep) {
  const std::vector<TestClient*> crowd = gather_crowd(40);
  ASSERT_EQ(ask(*crowd[0], Flag{{0, 0}}), "ok");
  server->advance(1s);
  const std::int64_t steps_before = server->stored_game("room").view().status().steps;
  for (int index = 1; index <= 5; ++index) crowd[index]->ask(Flag{{index, 0}});
  server->settle();
  EXPECT_EQ(crowd[0]->replica.game().flags, 6);
  EXPECT_EQ(server->stored_game("room").view().status().steps - steps_before, 1);
}

TEST_F(Streaming, ACursorThatNeverRestsIsShownEvery80To90Milliseconds) {
  std::mt19937 random(10);
  TestClient& ada = create({});
  TestClient& bo = join("Bo");
  for (int round = 0; round < 20; ++round) {
    // A move sets the pace anew, from any moment.
    server->advance(1s + between(random, 0, 9) * 1ms);
    ada.ask(Flag{{0, 0}, round % 2 == 0});
    server->settle();
    for (int update = 0; update < 3; ++update) {
      const std::size_t before = bo.updates.size();
      ada.request({Cursor{{update, 1}}});
      int waited = 0;
      for (; bo.updates.size() == before && waited <= 90; ++waited) server->advance(1ms);
      ASSERT_TRUE(waited > 80 && waited <= 90) << waited;
      ASSERT_EQ(bo.updates.back().cursors.size(), 1U);
    }
  }
}

TEST_F(Streaming, WhereNotAllCursorsFitEachGetsItsTurn) {
  constexpr int players = core::max_cursors_per_update + 20;
  create({}).hang_up();
  const TestClient& watcher = join("Watcher");
  std::vector<TestClient*> crowd;
  for (int index = 0; index < players; ++index) {
    crowd.push_back(&server->connect("room"));
    crowd.back()->request({Join{.name = "P" + std::to_string(index), .compact = true}});
  }
  server->advance(1s);
  std::set<PlayerId> seen;
  for (int round = 0; round < 2; ++round) {
    server->advance(100ms);
    for (TestClient* client : crowd) client->request({Cursor{{round, 0}}});
    server->advance(0ms);
    ASSERT_EQ(watcher.updates.back().cursors.size(), core::max_cursors_per_update);
    for (const PlayerTile cursor : watcher.updates.back().cursors) seen.insert(cursor.player);
  }
  EXPECT_EQ(seen.size(), players);
}

TEST_F(Streaming, NoTilesAreSentBeforeAViewOrFarOutsideIt) {
  TestClient& ada = create({.rules = {.size = {300, 300}, .mines = 30'000, .no_guess = false}});
  TestClient& bo = server->connect("room");
  bo.request({Join{.name = "Bo"}});
  ask(ada, Reveal{{5, 5}});
  const auto has_tiles = [](const Update& update) { return !update.tiles.empty(); };
  EXPECT_EQ(std::count_if(bo.updates.begin(), bo.updates.end(), has_tiles), 0);
  ask(bo, View{{200, 200, 50, 50}});
  ask(ada, Flag{{100, 100}});
  EXPECT_EQ(std::count_if(bo.updates.begin(), bo.updates.end(), has_tiles), 1);
  EXPECT_EQ(bo.replica.game().flags, 1);
}

TEST_F(Streaming, AnAcknowledgementComesWithItsEffect) {
  TestClient& ada = create({.layout = {".*."}});
  ask(ada, Flag{{1, 0}});
  const auto answer =
      std::find_if(ada.updates.begin(), ada.updates.end(), [](const Update& update) { return !update.acks.empty(); });
  EXPECT_TRUE(answer->tiles == (std::vector<Patch>{{{1, 0, 1, 1}, "F"}}));
}

TEST_F(Streaming, AStalledReaderGetsOneUpdateHoweverMuchItMissed) {
  TestClient& ada = create({});
  TestClient& bo = join("Bo");
  bo.stalled = true;
  bo.updates.clear();
  for (int turn = 0; turn < 300; ++turn) ask(ada, Flag{{turn % 16, 0}, turn % 32 < 16});
  ask(ada, Chat{"still there?"});
  bo.stalled = false;
  server->settle();
  EXPECT_EQ(bo.updates.size(), 1U);
  EXPECT_EQ(bo.rows(), ada.rows());
  EXPECT_EQ(bo.events<ChatLine>().size(), 1U);
}

TEST_F(Streaming, ASlowReaderMissesChatAndStays) {
  TestClient& ada = create({});
  TestClient& bo = join("Bo");
  bo.stalled = true;
  for (int line = 0; line < 1100; ++line) ada.request({Chat{std::string(max_chat_length, 'a')}});
  server->settle();
  join("Cy");
  bo.stalled = false;
  server->advance(40ms);
  EXPECT_EQ(ada.events<ChatLine>().size(), 1100U);
  EXPECT_LT(bo.events<ChatLine>().size(), 100U);
  EXPECT_EQ(bo.replica.player_count(), 3U);
}

TEST_F(Streaming, AReaderWhoIsOwedTooManyAnswersIsDropped) {
  const TestClient& ada = create({});
  TestClient& bo = join("Bo");
  bo.stalled = true;
  for (std::size_t count = 0; count <= core::max_owed_bytes / sizeof(RequestId); ++count) bo.ask(Cursor{{0, 0}});
  server->advance(40ms);
  EXPECT_EQ(bo.closed_with, server::CloseCode::policy);
  EXPECT_EQ(ada.replica.player_count(), 1U);
}

TEST_F(Streaming, TheOverviewFollowsTheBoard) {
  Rows layout(16, std::string(24, '.'));
  for (std::string& row : layout) row[12] = '*';
  TestClient& ada = create({.layout = layout});
  ask(ada, Overview{{{8, {0, 0, 256, 256}}}});
  ask(ada, Reveal{{0, 0}});
  server->advance(1s);
  TestClient& late = join("Late");
  ask(late, Overview{{{8, {0, 0, 3, 2}}}});
  for (const TestClient* client : {&ada, &late}) {
    EXPECT_EQ(client->replica.progress_at({0, 0}, 8), 9);
    EXPECT_EQ(client->replica.progress_at({8, 8}, 8), 5);
    EXPECT_EQ(client->replica.progress_at({16, 0}, 8), 0);
  }
}

TEST_F(Streaming, InACrowdEachHearsOnlyOfWhatIsNearOrFollowed) {
  const auto crowd = gather_crowd(40);
  const PlayerId mover = crowd[5]->welcome->player;
  ask(*crowd[30], Follow{mover});
  crowd[5]->request({Cursor{{118, 3}}});
  crowd[5]->request({Marker{{118, 3}}});
  server->advance(100ms);
  EXPECT_EQ(crowd[6]->events<MarkerPlaced>().size(), 1U);
  EXPECT_TRUE(crowd[6]->updates.at(0).cursors == (std::vector<PlayerTile>{{mover, {118, 3}}}));
  EXPECT_TRUE(crowd[20]->updates.empty());
  EXPECT_TRUE(crowd[30]->updates.back().cursors == (std::vector<PlayerTile>{{mover, {118, 3}}}));
}

TEST_F(Streaming, ALargeCrowdsOverviewReachesEveryoneInTheEnd) {
  const auto crowd = gather_crowd(140);
  for (TestClient* client : crowd) client->request({Overview{{{16, {0, 0, 256, 256}}}}});
  for (const int row : {0, 19}) {
    crowd[70]->stalled = row == 19;
    for (int index = 0; index < 140; ++index) crowd[index]->request({Flag{{16 * index, row}}});
    server->advance(1500ms);
  }
  crowd[70]->stalled = false;
  server->advance(10s);
  for (const TestClient* client : {crowd.front(), crowd[70], crowd.back()}) {
    for (int block = 0; block < 175; ++block) {
      for (const int row : {0, 19}) ASSERT_EQ(client->replica.progress_at({16 * block, row}, 16), block < 140 ? 1 : 0);
    }
    EXPECT_EQ(client->replica.game().flags, 280);
  }
}

TEST_F(Streaming, InACrowdTheScoreboardIsTheLeadersAndOneself) {
  const auto crowd = gather_crowd(40);
  for (int index = 0; index < 40; ++index) crowd[index]->request({Flag{{index, 0}}});
  server->advance(2s);
  EXPECT_EQ(crowd.front()->replica.scores().size(), max_scoreboard_rows);
  EXPECT_EQ(crowd.back()->replica.scores().size(), max_scoreboard_rows + 1);
  EXPECT_EQ(crowd.back()->replica.scores().back().player, crowd.back()->welcome->player);
  EXPECT_EQ(crowd.back()->replica.game().flags, 40);
}

TEST_F(Streaming, ThosePresentAreOnTheScoreboardHoweverManyAbsentOnesLead) {
  TestClient& ada = create({.layout = {std::string(40, '.'), std::string(39, '*') + "."}});
  std::vector<TestClient*> leaders;
  for (int x = 0; x < 33; ++x) {
    leaders.push_back(&join("Leader"));
    ask(*leaders.back(), Reveal{{x, 0}});
  }
  TestClient& bo = join("Bo");
  ask(bo, Flag{{0, 1}});
  server->advance(2s);
  ASSERT_NE(ada.replica.scores().back().name, "Bo");
  for (TestClient* leader : leaders) leader->hang_up();
  server->advance(2s);
  EXPECT_EQ(ada.replica.scores().size(), max_scoreboard_rows);
  const auto& rows = ada.replica.scores();
  EXPECT_TRUE(std::any_of(rows.begin(), rows.end(), [](const Score& row) { return row.name == "Bo"; }));
}

}  // namespace
}  // namespace isosweep::testing
