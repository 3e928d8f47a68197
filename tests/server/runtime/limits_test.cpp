#include <gtest/gtest.h>

#include "core/runtime/token_bucket.hpp"
#include "server/runtime/quota.hpp"
#include "server/runtime/shared_quota.hpp"

namespace isosweep::server {
namespace {

constexpr core::Rate two_a_second{2, 3};

TEST(TokenBucket, GivesItsBurstAndThenItsRate) {
  core::TokenBucket<two_a_second> bucket;
  const core::Instant start{std::chrono::hours(1)};
  EXPECT_TRUE(bucket.spend(start, 3));
  EXPECT_FALSE(bucket.spend(start + std::chrono::milliseconds(499)));
  EXPECT_TRUE(bucket.spend(start + std::chrono::milliseconds(500)));
  EXPECT_FALSE(bucket.has(start + std::chrono::hours(1), 4));
}

TEST(Quota, RefusesPastItsLimitAndGetsSharesBackWhenTheyEnd) {
  Quota quota(1);
  auto first = quota.take();
  EXPECT_FALSE(quota.take());
  EXPECT_EQ(quota.used(), 1U);
  first.reset();
  EXPECT_EQ(quota.used(), 0U);
}

TEST(SharedQuota, KeepsItsLastEighthForThoseWhoHoldLittle) {
  SharedQuota quota(80);
  auto greedy = quota.take("a", 70, nullptr);
  EXPECT_FALSE(quota.take("a", 1, nullptr));
  EXPECT_TRUE(quota.take("a", 80, &*greedy));
  const auto modest = quota.take("b", 4, nullptr);
  EXPECT_TRUE(quota.take("b", 6, nullptr));
  EXPECT_FALSE(quota.take("c", 7, nullptr));
  EXPECT_FALSE(greedy->may_grow());
  EXPECT_TRUE(modest->may_grow());
  greedy->resize(90);
  EXPECT_EQ(quota.used(), 94U);
  greedy.reset();
  EXPECT_EQ(quota.used(), 4U);
}

}  // namespace
}  // namespace isosweep::server
