#include <random>

#include "common/formats/replay_file.hpp"
#include "tests/server/harness/room_fixture.hpp"

namespace isosweep::testing {
namespace {

class LanternsTest : public RoomTest {
 protected:
  // The first click at 0,0 opens a column of zeros and the numbers 1, 2, 2, 1 beside it.
  const Rows wall{"...*.", "..*..", "..*.*", "....."};

  TestClient& sit_down(const Rows& layout, const std::string& room = "room") {
    return create({.rules = {.mode = Mode::lanterns}, .layout = layout}, room);
  }
  // The tiles beside the zeros, from the top.
  static std::string edge(const TestClient& client) {
    std::string cells;
    for (const std::string& row : client.rows()) cells += row[1];
    return cells;
  }
  static int shown(const TestClient& client) { return client.replica.game().shown; }
  static std::string_view reason(const TestClient& client) { return proto::name_of(*client.errors.back().reason); }
};

TEST_F(LanternsTest, NumbersAreDealtInTurnAndOnlyTheirHoldersUseThem) {
  TestClient& ada = sit_down(wall);
  TestClient& bo = join("Bo");
  const TestClient& watcher = server->join("room", {.name = "Wu", .spectator = true});
  ASSERT_EQ(ask(ada, proto::Reveal{{0, 0}}), "ok");
  EXPECT_EQ(edge(ada), "1b2b");
  EXPECT_EQ(edge(bo), "a2a1");
  EXPECT_EQ(edge(watcher), "abab");
  EXPECT_EQ(ask(bo, proto::Chord{{1, 0}}), "not_allowed");
  EXPECT_EQ(ask(bo, proto::Show{{1, 0}}), "not_allowed");
  EXPECT_EQ(ask(ada, proto::Ask{{1, 0}}), "not_allowed");

  EXPECT_TRUE(ada.replica.is_own_number({1, 0}));
  for (int copy = 0; copy < 2; ++copy) ASSERT_EQ(ask(ada, proto::Show{{1, 0}}), "ok");
  EXPECT_FALSE(ada.replica.is_own_number({1, 0}));
  EXPECT_EQ(edge(watcher), "1bab");
  EXPECT_EQ(shown(bo), 1);

  ASSERT_EQ(ask(bo, proto::ChooseColor{9}), "ok");
  EXPECT_EQ(edge(ada), "1j2j");
  reveal_every_safe_tile(bo);
  EXPECT_EQ(edge(watcher), "1221");
  EXPECT_EQ(ada.replica.result()->shown, 1);
  ASSERT_EQ(ask(ada, proto::GetReplay{}), "ok");
  EXPECT_EQ(formats::verify_replay(formats::read_replay(ada.download)).phase, Phase::won);
}

TEST_F(LanternsTest, AnAskIsAnsweredByAMoveNearbyOrElseByTheNumber) {
  TestClient& ada = sit_down(wall);
  TestClient& bo = join("Bo");
  ASSERT_EQ(ask(ada, proto::Reveal{{0, 0}}), "ok");
  ASSERT_EQ(ask(ada, proto::Ask{{1, 1}}), "ok");
  EXPECT_EQ(bo.replica.game().asks, (std::vector<PlayerTile>{{1, {1, 1}}}));
  ASSERT_EQ(ask(bo, proto::Flag{{2, 1}}), "ok");
  server->advance(30s);
  EXPECT_EQ(edge(ada), "1b2b");

  ASSERT_EQ(ask(ada, proto::Ask{{1, 3}}), "ok");
  server->advance(19s);
  ASSERT_EQ(ask(ada, proto::Ask{{1, 3}}), "ok");
  EXPECT_EQ(edge(ada), "1b2b");
  server->advance(2s);
  EXPECT_EQ(edge(ada), "1b21");
  EXPECT_EQ(shown(ada), 1);
  EXPECT_TRUE(ada.replica.game().asks.empty());
}

TEST_F(LanternsTest, NumbersOutlastAReloadARestartAndANightButNotALongAbsence) {
  TestClient* ada = &sit_down(wall);
  TestClient* bo = &join("Bo");
  const std::array tokens{ada->welcome->token, bo->welcome->token};
  ASSERT_EQ(ask(*ada, proto::Reveal{{0, 0}}), "ok");
  bo->hang_up();
  server->advance(19s);
  ASSERT_EQ(ask(*ada, proto::Reveal{{2, 0}}), "ok");
  EXPECT_EQ(ada->rows()[0], "012##") << "nothing is dealt to someone who is away";
  bo = &rejoin(tokens[1]);
  server->advance(60s);
  ASSERT_EQ(ask(*ada, proto::Ask{{1, 3}}), "ok");

  restart(8h);
  server->advance(60s);
  ada = &rejoin(tokens[0]);
  server->advance(19s);
  EXPECT_EQ(edge(*ada), "1b2b");
  bo = &rejoin(tokens[1]);
  server->advance(2s);
  EXPECT_EQ(edge(*ada), "1b21") << "the ask was kept";

  bo->hang_up();
  server->advance(21s);
  EXPECT_EQ(edge(*ada), "1221");
  EXPECT_EQ(shown(*ada), 1);
}

TEST_F(LanternsTest, ANewcomerGetsAShareAndASeventhWatchesUntilAPlaceIsFree) {
  TestClient& ada = sit_down(wall);
  ASSERT_EQ(ask(ada, proto::Reveal{{0, 0}}), "ok");
  std::vector<TestClient*> others;
  others.reserve(6);
  for (const char* name : {"Bo", "Cy", "Di", "Ed", "Flo", "Gus"}) others.push_back(&join(name));
  server->advance(1s);
  TestClient& gus = *others.back();
  EXPECT_EQ(ask(gus, proto::Flag{{2, 1}}), "not_allowed");
  EXPECT_EQ(reason(gus), "table_full");
  for (const TilePos tile : {TilePos{2, 0}, {2, 3}, {3, 1}}) ASSERT_EQ(ask(ada, proto::Reveal{tile}), "ok");
  EXPECT_EQ(gus.rows(), (Rows{"0ab##", "0a#d#", "0a###", "0ac##"}));

  others.front()->hang_up();
  server->advance(21s);
  EXPECT_EQ(gus.rows()[0], "0a2##");
  EXPECT_EQ(ask(gus, proto::Flag{{2, 1}}), "ok");
}

TEST_F(LanternsTest, AHintUsesOwnNumbersThenFlagsAndThenNamesATeammate) {
  TestClient& ada = sit_down({"..*.", "..*.", "...*"});
  TestClient& bo = join("Bo");
  ASSERT_EQ(ask(ada, proto::Reveal{{0, 0}}), "ok");
  ASSERT_EQ(edge(bo), "a2a");
  ASSERT_EQ(ask(ada, proto::Hint{{2, 0}}), "ok");
  EXPECT_EQ(ada.events<proto::HintGiven>().back().proof, (std::vector<TilePos>{{1, 0}}));

  ASSERT_EQ(ask(bo, proto::Hint{{2, 0}}), "ok");
  EXPECT_TRUE(bo.events<proto::HintGiven>().empty());
  EXPECT_EQ(bo.events<proto::TeammateHint>(), std::vector{proto::TeammateHint{1}});

  for (const int y : {0, 1}) ASSERT_EQ(ask(ada, proto::Flag{{2, y}}), "ok");
  ASSERT_EQ(ask(bo, proto::Hint{{2, 0}}), "ok");
  const proto::HintGiven hint = bo.events<proto::HintGiven>().at(0);
  EXPECT_EQ(std::tuple(hint.tile, hint.advice, hint.trusts_flags), std::tuple(TilePos{2, 2}, HintAdvice::safe, true));
}

TEST_F(LanternsTest, AWinHasItsOwnBestTimesUnlessOnePlayerSawItAll) {
  const proto::Settings beginner{.rules = {.size = {9, 9}, .mines = 10, .mode = Mode::lanterns}};
  TestClient& ada = create(beginner);
  reveal_every_safe_tile(ada);
  EXPECT_EQ(ada.replica.result()->unranked, proto::Unranked::unshared);

  join("Bo");
  for (const Mode mode : {Mode::lanterns, Mode::classic, Mode::lanterns}) {
    proto::Settings settings = beginner;
    settings.rules.mode = mode;
    ASSERT_EQ(ask(ada, proto::NewGame{settings}), "ok");
    reveal_every_safe_tile(ada);
  }
  EXPECT_EQ(ada.replica.result()->team_size, 2);
  EXPECT_EQ(ada.replica.result()->best_times.size(), 2U);
}

// Two layouts that differ only in what Ada's numbers say must look the same to everyone else, byte for byte.
TEST_F(LanternsTest, NothingOnTheWireDependsOnAHiddenNumber) {
  const auto transcripts = [&](const Rows& layout, const std::string& room) {
    TestClient& ada = sit_down(layout, room);
    const std::array others{&server->join(room, {.name = "Bo", .compact = true}),
                            &server->join(room, {.name = "Wu", .spectator = true}),
                            &server->join(room, {.name = "Xi", .spectator = true, .compact = true})};
    TestClient& bo = *others.front();
    server->advance(1s);
    for (TestClient* client : others) {
      ask(*client, proto::Overview{{{8, {0, 0, 1, 1}}}});
      client->transcript.clear();
      client->updates.clear();
    }
    ask(ada, proto::Reveal{{1, 1}});
    for (const proto::RequestBody& body : std::vector<proto::RequestBody>{
             proto::Reveal{{5, 1}}, proto::Flag{{0, 0}}, proto::Chord{{1, 1}}, proto::Show{{1, 1}},
             proto::Reveal{{6, 0}}, proto::Ask{{1, 1}}, proto::GetReplay{}, proto::Retry{}, proto::Flag{{0, 0}, false}})
      ask(bo, body);
    server->advance(2s);
    EXPECT_EQ(bo.rows(), (Rows{"######*#", "#a###1##", "########"}));
    std::vector<std::vector<std::string>> all;
    all.reserve(others.size());
    for (const TestClient* client : others) all.push_back(client->transcript);
    return std::pair(ada.rows()[1][1], all);
  };
  const auto [one, first] = transcripts({"*.....**", "........", ".......*"}, "first");
  const auto [three, second] = transcripts({"..*...*.", "*.......", ".*......"}, "second");
  EXPECT_EQ(std::pair(one, three), std::pair('1', '3'));
  EXPECT_EQ(first, second);
}

TEST_F(LanternsTest, SharesStayEvenAndEachSeesTheirOwnAcrossChunks) {
  std::mt19937 random(25);
  for (int players = 2; players <= 6; players += 2) {
    const std::string room = "of" + std::to_string(players);
    std::vector<TestClient*> clients{&create(
        {.rules = {.size = {140, 20}, .mines = 200, .lives = 0, .no_guess = false, .mode = Mode::lanterns}}, room)};
    while (std::ssize(clients) < players) clients.push_back(&join("P" + std::to_string(clients.size()), room));
    for (std::size_t move = 0; move < 30; ++move) {
      const TilePos tile{std::uniform_int_distribution(0, 139)(random), std::uniform_int_distribution(0, 19)(random)};
      ASSERT_EQ(ask(*clients[move % clients.size()], proto::Reveal{tile}), "ok");
    }
    std::vector<int> held(clients.size());
    for_each_tile({0, 0, 140, 20}, [&](TilePos tile) {
      const Cell cell = clients.front()->replica.cell(tile);
      int seen_by = 0;
      for (std::size_t index = 0; index < clients.size(); ++index) {
        const Cell own = clients[index]->replica.cell(tile);
        if (!is_number(own) || own == Cell::zero) continue;
        ++held[index];
        ++seen_by;
      }
      EXPECT_EQ(seen_by, is_open(cell) && cell != Cell::zero ? 1 : 0);
    });
    EXPECT_GT(std::ranges::min(held), 10);
    EXPECT_LE(std::ranges::max(held) - std::ranges::min(held), 1);
  }
}

}  // namespace
}  // namespace isosweep::testing
