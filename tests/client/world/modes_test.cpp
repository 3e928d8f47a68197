#include <gtest/gtest.h>

#include "client/world/milestones.hpp"
#include "client/world/replica.hpp"

namespace isosweep::world {
namespace {

TEST(Milestones, ComeAtRoundNumbersAndQuartersButNotAtTheEnd) {
  std::vector<Milestone> passed;
  for (int cleared = 1; cleared <= 100; ++cleared) {
    if (const auto milestone = milestone_passed(cleared - 1, cleared, 100)) passed.push_back(*milestone);
  }
  EXPECT_EQ(passed, (std::vector<Milestone>{{1, 0}, {10, 0}, {25, 25}, {50, 50}, {75, 75}}));
  EXPECT_EQ(milestone_passed(0, 300, 4096), (Milestone{250, 0}));
  EXPECT_EQ(milestone_passed(10, 10, 4096), std::nullopt);
}

TEST(RaceReplica, AnotherTeamsBoardReplacesTheTilesAndKeepsTheStandings) {
  Replica replica;
  replica.apply(proto::Welcome{.player = 1, .game = {.id = 1, .rules = {{2, 1}, 0}, .team = 1}});
  replica.apply(proto::Update{.tiles = {{{0, 0, 2, 1}, "12"}}, .standings = std::vector<proto::Standing>{{2}, {1}}});
  replica.apply(proto::Update{.game = proto::GameChange{.team = 2}, .tiles = {{{0, 0, 1, 1}, "1"}}});
  EXPECT_EQ(to_symbol(replica.cell({0, 0})), '1');
  EXPECT_EQ(replica.cell({1, 0}), Cell::covered);
  EXPECT_EQ(replica.standing(1), &replica.standings().back());
  replica.apply(proto::Update{.game = proto::GameChange{.id = 2}});
  EXPECT_TRUE(replica.standings().empty());
}

}  // namespace
}  // namespace isosweep::world
