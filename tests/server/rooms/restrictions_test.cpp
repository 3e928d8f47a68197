#include "server/rooms/restrictions.hpp"

#include <gtest/gtest.h>

namespace isosweep::server {
namespace {

constexpr PlayerId owner = 1;

game::TimePoint minute(int count) { return game::TimePoint(std::chrono::minutes(count)); }

Restriction made_against(PlayerId player, std::string address, int when, std::vector<PlayerId> present = {}) {
  return {{.target = {player, "Pest", std::move(address)}, .spared = std::move(present), .made_at = minute(when)}};
}

Arrival regular(PlayerId player, const std::string& address, int first_move = 1) {
  return {player, address, address, minute(first_move)};
}

Arrival newcomer(const std::string& address) { return {nobody, address, address}; }

bool covers(const Restrictions& all, const Arrival& arrival) { return !all.covering(arrival, owner).empty(); }

TEST(Restrictions, TheFirstAtAnAddressSparesWhoeverHadPlayedOrWasPresent) {
  const Restrictions all({made_against(2, "home", 10, {3})});
  EXPECT_TRUE(covers(all, regular(2, "cafe")));
  EXPECT_TRUE(covers(all, newcomer("home")));
  EXPECT_TRUE(covers(all, {4, "cafe", "home"}));
  EXPECT_TRUE(covers(all, regular(5, "home", 11)));
  EXPECT_FALSE(covers(all, regular(6, "home")));
  EXPECT_FALSE(covers(all, {3, "home", "home"}));
  EXPECT_FALSE(covers(all, {owner, "home", "home"}));
  EXPECT_FALSE(covers(all, newcomer("cafe")));
  EXPECT_EQ(all.scope_of(2), proto::Scope::newcomers);
}

TEST(Restrictions, TheSecondCoversTheAddressUntilEitherIsLifted) {
  Restrictions all({made_against(2, "home", 10), made_against(3, "home", 20, {4})});
  EXPECT_TRUE(covers(all, regular(6, "home")));
  EXPECT_FALSE(covers(all, regular(4, "home")));
  EXPECT_FALSE(covers(all, regular(owner, "home")));
  EXPECT_EQ(all.scope_of(3), proto::Scope::address);
  all.lift(Role::owner, 2);
  EXPECT_FALSE(covers(all, regular(6, "home")));
  EXPECT_FALSE(covers(all, {2, "home", "home"}));
}

TEST(Restrictions, TwoAgainstOnePlayerCountAsOne) {
  Restriction passing = made_against(2, "home", 10);
  passing.stand_in = 7;
  Restrictions all({passing});
  all.add(made_against(2, "home", 20));
  all.add(made_against(2, "home", 30));
  EXPECT_EQ(all.all().size(), 2U);
  EXPECT_FALSE(covers(all, regular(6, "home")));
}

TEST(Restrictions, TheThirdBehindAnUndeclaredProxyCoversItsNewcomers) {
  Restrictions all({made_against(2, "proxy+a", 10), made_against(3, "proxy+b", 10)});
  EXPECT_FALSE(covers(all, newcomer("proxy+c")));
  EXPECT_FALSE(covers(all, newcomer("proxy")));
  all.add(made_against(4, "proxy+c", 10));
  EXPECT_TRUE(covers(all, newcomer("proxy+d")));
  EXPECT_TRUE(covers(all, newcomer("proxy")));
  EXPECT_FALSE(covers(all, regular(6, "proxy+d")));
  EXPECT_FALSE(covers(all, newcomer("proxy2+d")));
  EXPECT_EQ(all.scope_of(4), proto::Scope::proxy);
}

}  // namespace
}  // namespace isosweep::server
