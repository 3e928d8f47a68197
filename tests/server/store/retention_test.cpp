#include "server/store/retention.hpp"

#include <gtest/gtest.h>

#include "server/store/disk_space.hpp"
#include "server/store/player_records.hpp"
#include "server/store/room_records.hpp"
#include "server/store/sqlite/schema.hpp"
#include "tests/server/store/test_database.hpp"

namespace isosweep::store {
namespace {

class Keeping : public ::testing::Test {
 protected:
  // A game on the board ".*.", as someone played it.
  struct Played {
    PlayerId player = nobody;
    int moves = 1;
    Phase phase = Phase::won;
    std::chrono::minutes time{};
  };

  Keeping() { open_room("room"); }

  void open_room(const std::string& name, const std::string& address = "home") {
    now += std::chrono::seconds(1);
    room = insert_room(database, {.name = name, .address = address}, now);
    id = 0;
  }

  PlayerId player_at(const std::string& address) {
    return insert_player(database, room, {.address = address}, std::to_string(++tokens), now);
  }

  void deal(const std::string& asked_from = "asker") {
    now += std::chrono::seconds(1);
    insert_game(database, room, {.id = ++id, .rules = rules, .layout = layout, .bbbv = 1, .address = asked_from}, now);
  }

  void play(const Played& how) {
    deal();
    std::vector<game::Command> commands{{game::Action::reveal, how.player, {0, 0}}};
    for (int move = 1; move < how.moves; ++move) commands.push_back({game::Action::flag, how.player, {1, 0}});
    const game::Step step{now, commands};
    game::Game game(rules, layout);
    const game::Changes changes = game.advance(step);
    log_step(database, game_key(room, id), step, changes.status);
    save_state(database, game_key(room, id), rules.size, changes, {{how.player, {how.player, "A", false}}},
               {now, {}, now});
    database.run("UPDATE games SET phase = ?, stepped_at = ? WHERE key = ?", how.phase, now + how.time,
                 game_key(room, id));
  }

  void win_island(PlayerId player) {
    play({player});
    database.run("UPDATE games SET sectors_cleared = 1 WHERE key = ?", game_key(room, id));
  }

  std::string earlier_games() {
    return joined(database.values<int>("SELECT key & 255 FROM games WHERE replaced_at > 0 ORDER BY key"));
  }

  std::string giving_way_to(const std::string& address, const std::string& in_use = "") {
    const auto is_in_use = [&](const std::string& name) { return name == "room" || name == in_use; };
    return room_to_give_way(database, address, much_later, is_in_use).value_or(UnplayedRoom{}).name;
  }

  std::unique_ptr<Database> opened = open_test_database();
  Database& database = *opened;
  game::SharedLayout layout = std::make_shared<const MineLayout>(MineLayout::from_rows({".*."}));
  Rules rules{layout->size(), 1, 0, false, true};
  game::TimePoint now{std::chrono::days(1)};
  const game::TimePoint much_later{std::chrono::days(9999)};
  RoomKey room = 0;
  GameId id = 0;
  int tokens = 0;
};

TEST_F(Keeping, BoardsThatNobodyMovedOnAreNotKeptAndPushNothingOut) {
  play({player_at("home")});
  for (int count = 0; count < 108; ++count) deal("home");
  play({.player = nobody, .phase = Phase::playing});
  deal();
  expire_games(database, {}, 1);
  EXPECT_EQ(earlier_games(), "1");
  EXPECT_TRUE(list_set_aside(database, room).empty());
}

TEST_F(Keeping, AVisitorsGamesPushOutOnlyTheirOwnWhoeverAskedForThem) {
  const PlayerId ada = player_at("home");
  for (int count = 0; count < 3; ++count) play({ada});
  for (int count = 0; count < 10; ++count) play({player_at("away")});
  deal();
  expire_games(database, {}, 3);
  EXPECT_EQ(earlier_games(), "1,2,3,11,12,13");
}

TEST_F(Keeping, AtOneAddressThePlayerWithMostGamesLosesThem) {
  play({player_at("school")});
  const PlayerId eve = player_at("school");
  for (int count = 0; count < 10; ++count) play({eve});
  deal();
  expire_games(database, {}, 3);
  EXPECT_EQ(earlier_games(), "1,10,11");
}

TEST_F(Keeping, QuickGamesFromManyAddressesTakeOnlyOnePlaceFromLongOnesSetAside) {
  const PlayerId ada = player_at("home");
  for (int count = 0; count < 9; ++count) play({ada, 1, Phase::playing, std::chrono::minutes(5)});
  for (int count = 0; count < 20; ++count) play({player_at(std::to_string(count)), 30, Phase::playing});
  deal();
  expire_games(database, much_later, 0);
  EXPECT_EQ(earlier_games(), "1,2,3,4,5,6,7,8,9,29");
}

TEST_F(Keeping, AWonExpeditionOutlastsEveryLimitAndKeepsItsRoom) {
  win_island(player_at("home"));
  EXPECT_TRUE(expired_rooms(database, much_later).empty());
  deal();
  expire_games(database, much_later, 0);
  EXPECT_FALSE(erase_to_fit(database, 0));
  EXPECT_EQ(earlier_games(), "1");
  EXPECT_TRUE(expired_rooms(database, much_later).empty());
}

TEST_F(Keeping, ARoomIsKeptByItsPasswordOrByTwentyMovesOfAnUnfinishedGame) {
  play({player_at("home"), 19, Phase::playing});
  open_room("locked");
  save_room_password(database, room, "hash");
  deal();
  open_room("begun");
  play({player_at("home"), 20, Phase::playing});
  open_room("aside");
  play({player_at("home"), 20, Phase::playing});
  deal();
  EXPECT_EQ(expired_rooms(database, much_later), std::vector<std::string>{"room"});

  open_room("finished");
  play({player_at("home"), 20});
  EXPECT_EQ(expired_rooms(database, now).size(), 1U);
  EXPECT_EQ(expired_rooms(database, much_later).size(), 2U);
}

TEST_F(Keeping, TheOldestUnplayedRoomOfTheAddressWithMostGivesWay) {
  deal();
  database.run("UPDATE rooms SET address = ''");
  open_room("fresh");
  deal();
  open_room("once-played", "away");
  play({player_at("away"), 20});
  deal();
  expire_games(database, much_later, 0);
  open_room("island", "away");
  win_island(player_at("away"));
  for (const char* name : {"locked", "clicked"}) {
    open_room(name, "away");
    save_room_password(database, room, "hash");
    play({player_at("away"), 19, Phase::playing});
  }
  EXPECT_EQ(giving_way_to("new"), "locked");
  EXPECT_EQ(giving_way_to("home", "locked"), "clicked");

  delete_room(database, "locked");
  EXPECT_EQ(giving_way_to("away"), "clicked");
  EXPECT_EQ(giving_way_to("away", "clicked"), "");
  EXPECT_EQ(giving_way_to("new", "clicked"), "fresh");
}

TEST_F(Keeping, ForSpaceLostGamesGoFirstButNeverTheOneBeingResumed) {
  const PlayerId ada = player_at("home");
  for (const Phase phase : {Phase::won, Phase::lost, Phase::playing, Phase::lost}) play({ada, 1, phase});
  deal();
  EXPECT_TRUE(erase_to_fit(database, 0, game_key(room, 2)));
  EXPECT_EQ(earlier_games(), "1,2,3");
  while (erase_to_fit(database, 0, game_key(room, 2))) {
  }
  EXPECT_EQ(earlier_games(), "2,3");
}

TEST_F(Keeping, WhoPlayedMostIsNoBotAndOfEqualsTheEarlier) {
  play({1, 1, Phase::lost});
  deal();
  for (const auto& [player, bot] : {std::pair(2, true), std::pair(4, false), std::pair(3, false)}) {
    database.run(
        "INSERT INTO scores (game, player, name, bot, revealed, flags, right_flags, mines_hit, hints, frozen_until) "
        "VALUES (?, ?, '', ?, 50, 0, 0, 0, 0, 0)",
        game_key(room, 1), player, bot);
  }
  EXPECT_EQ(list_set_aside(database, room).at(0).rewinder, 3U);
}

TEST_F(Keeping, NothingIsReportedOfATransactionThatIsUndone) {
  std::string said;
  const auto failing = [&] {
    database.after_commit([&] { said += "undone"; });
    throw std::runtime_error("full");
  };
  EXPECT_THROW(database.transaction(failing), std::runtime_error);
  database.transaction([&] { database.after_commit([&] { said += "done"; }); });
  EXPECT_EQ(said, "done");
}

}  // namespace
}  // namespace isosweep::store
