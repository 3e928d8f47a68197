#include "common/ecs/world.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <string>

namespace isosweep::ecs {
namespace {

struct Weight {
  int value;
};
struct Label {
  std::string text;
};

TEST(World, AKeptIdNeverNamesALaterEntity) {
  World world;
  const Entity first = world.create(Weight{1});
  world.destroy(first);
  const Entity second = world.create(Weight{2});
  ASSERT_EQ(second.index, first.index);
  EXPECT_FALSE(world.alive(first));
  EXPECT_EQ(world.find<Weight>(first), nullptr);
  world.destroy(first);
  EXPECT_EQ(world.get<Weight>(second).value, 2);
  EXPECT_FALSE(world.alive(Entity{}));
}

TEST(World, VisitsOnlyEntitiesWithEveryComponent) {
  World world;
  world.create(Weight{1});
  world.create(Weight{2}, Label{"both"});
  world.create(Label{"label"});
  std::string seen;
  std::as_const(world).each<Weight, Label>(
      [&](Entity, const Weight& weight, const Label& label) { seen += label.text + std::to_string(weight.value); });
  EXPECT_EQ(seen, "both2");
}

TEST(World, AVisitorMayDestroyItsEntityAndCreateOthers) {
  World world;
  for (int value = 1; value <= 10; ++value) world.create(Weight{value});
  int sum = 0;
  world.each<Weight>([&](Entity entity, Weight weight) {
    sum += weight.value;
    if (weight.value % 2 == 0) world.destroy(entity);
    if (weight.value == 5) world.create(Weight{100});
  });
  EXPECT_EQ(sum, 55);
  EXPECT_EQ(world.count<Weight>(), 6U);
}

TEST(World, RemovingAComponentKeepsTheEntity) {
  World world;
  const Entity entity = world.create(Weight{3}, Label{"kept"});
  world.remove_if<Weight>([](const Weight& weight) { return weight.value == 3; });
  EXPECT_EQ(world.find<Weight>(entity), nullptr);
  EXPECT_EQ(world.get<Label>(entity).text, "kept");
}

TEST(World, EachWorldHasItsOwnResources) {
  World first;
  World second;
  first.set_resource(Weight{1});
  second.set_resource(Weight{2});
  ++first.resource<Weight>().value;
  second.set_resource(Weight{7});
  EXPECT_EQ(first.resource<Weight>().value, 2);
  EXPECT_EQ(second.resource<Weight>().value, 7);
}

TEST(World, AgreesWithAMapUnderRandomChanges) {
  std::mt19937 random(1);
  World world;
  std::vector<Entity> made{world.create()};
  std::map<std::size_t, int> expected;
  for (int turn = 0; turn < 3000; ++turn) {
    const std::size_t pick = made.size() - 1 - random() % std::min<std::size_t>(made.size(), 20);
    const auto change = random() % 5;
    if (change == 0) made.push_back(world.create());
    if (change == 1) world.destroy(made[pick]);
    if (change == 2) world.remove<Weight>(made[pick]);
    if (change == 1 || change == 2) expected.erase(pick);
    if (change > 2 && world.alive(made[pick])) expected[pick] = world.set(made[pick], Weight{turn}).value;
    ASSERT_EQ(world.count<Weight>(), expected.size());
  }
  for (std::size_t index = 0; index < made.size(); ++index) {
    const Weight* weight = world.find<Weight>(made[index]);
    EXPECT_EQ(weight ? weight->value : -1, expected.contains(index) ? expected[index] : -1);
  }
}

}  // namespace
}  // namespace isosweep::ecs
