#include "client/screens/expedition/island_words.hpp"

#include <gtest/gtest.h>

#include "client/screens/context.hpp"

namespace isosweep::screens {
namespace {

TEST(IslandWords, AVillageNamesThoseWhoHaveRoofsInIt) {
  const settings::Translations texts = Context({.locales = {"en"}}).texts;
  constexpr BoardSize board{32, 16};
  world::Replica replica(world::Animation::off);
  proto::Welcome welcome{
      .game = {.id = 1, .rules = {.size = board, .mode = Mode::expedition}, .phase = Phase::playing}};
  for (const char* name : {"Ada", "Bo", "Cy", "Di", "Ed"})
    welcome.players.push_back({.id = static_cast<PlayerId>(welcome.players.size() + 1), .name = name});
  replica.apply(welcome);
  replica.apply(proto::Update{.overview = {{sector_side, {{0, 0, 2, 1}, "99"}, "aa"}},
                              .villages = {{{0, 0}, {1}, 1, "Ada"}, {{1, 0}, {3, 1, 2, 4, 5}, 1, "Ada"}}});
  EXPECT_TRUE(place_text(texts, replica, {0, 0}).ends_with("finished by Ada"));
  EXPECT_TRUE(place_text(texts, replica, {16, 0}).ends_with("finished by Ada · with Cy, Bo, Di +1"));
}

}  // namespace
}  // namespace isosweep::screens
