#include <gtest/gtest.h>

#include <fstream>

#include "server/directory/room_map.hpp"
#include "tests/support/temporary_folder.hpp"

namespace isosweep::directory {
namespace {

TEST(RedisUrls, AreReadAsHostsWriteThem) {
  EXPECT_EQ(parse_redis_url("redis://redis"), (RedisUrl{{"redis", 6379}}));
  EXPECT_EQ(parse_redis_url(" REDIS://10.0.0.5:7000/\r"), (RedisUrl{{"10.0.0.5", 7000}}));
  EXPECT_EQ(parse_redis_url("redis://:a%2Fb@c@[FD00::5]:1"), (RedisUrl{{"fd00::5", 1}, "a/b@c"}));
  for (const char* text : {"", "redis", "redis://", "rediss://a", "redis://a:", "redis://a:0", "redis://a:65536",
                           "redis://a/3", "redis://user:secret@a", "redis://[::1", "redis://[::1]x", "redis://::1"}) {
    EXPECT_FALSE(parse_redis_url(text)) << text;
  }
}

TEST(RoomMapFile, IsReadBackAndRebuiltIfDamaged) {
  const testing::TemporaryFolder folder;
  EXPECT_EQ(load_room_map(folder.path()), RoomMap{});
  const RoomMap map{"epoch", {{"den", "a"}}, {{"a", {{"::1", 7420}, "key"}}}};
  save_room_map(folder.path(), {});
  save_room_map(folder.path(), map);
  EXPECT_EQ(load_room_map(folder.path()), map);
  std::ofstream(folder.path() / "directory.json") << R"({"epoch": 3)";
  EXPECT_EQ(load_room_map(folder.path()), RoomMap{});
}

TEST(ServerIdentity, BelongsToTheFolderAndIsNeverSilentlyReplaced) {
  const testing::TemporaryFolder folder;
  const testing::TemporaryFolder other;
  const Identity first = load_identity(folder.path());
  EXPECT_EQ(load_identity(folder.path()).key, first.key);
  EXPECT_NE(load_identity(other.path()).id, first.id);
  std::ofstream(folder.path() / "server-id") << "\n";
  EXPECT_THROW(load_identity(folder.path()), std::runtime_error);
}

}  // namespace
}  // namespace isosweep::directory
