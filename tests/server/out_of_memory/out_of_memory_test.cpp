#include <atomic>
#include <cstdlib>

#include "tests/server/harness/room_fixture.hpp"

namespace {

// The next allocation of at least this many bytes fails, on whichever thread makes it.
std::atomic<std::size_t> failing_size = SIZE_MAX;

}  // namespace

void* operator new(std::size_t size) {
  const bool fails = size >= failing_size && failing_size.exchange(SIZE_MAX) != SIZE_MAX;
  void* const memory = fails ? nullptr : std::malloc(size + 1);
  if (!memory) throw std::bad_alloc();
  return memory;
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace isosweep::testing {
namespace {

using namespace proto;
using OutOfMemory = RoomTest;

const Settings large{.rules = {.size = {1024, 1024}, .mines = 200'000, .no_guess = false}};
constexpr std::size_t part_of_a_large_board = 16 * 1024;

TEST_F(OutOfMemory, ForALayoutFailsOnlyTheFirstReveal) {
  TestClient& ada = create(large);
  failing_size = part_of_a_large_board;
  EXPECT_EQ(ask(ada, Reveal{{0, 0}}), "server_full");
  EXPECT_EQ(ask(ada, Reveal{{9, 9}}), "ok");
  EXPECT_EQ(ada.replica.cell({9, 9}), Cell::zero);
}

TEST_F(OutOfMemory, ForAStepFailsOnlyItsMoves) {
  TestClient& ada = create({.layout = {"..*.*."}});
  failing_size = chunk_tiles;
  EXPECT_EQ(ask(ada, Reveal{{0, 0}}, 1, 1), "server_full");
  EXPECT_EQ(ada.replica.game().phase, Phase::ready);
  EXPECT_EQ(ask(ada, Reveal{{5, 0}}, 1, 1), "ok");
  EXPECT_EQ(ada.rows(), Rows{"#####1"});
  EXPECT_EQ(disagreement(ada, server->stored_game("room").view(), {0, 0, 6, 1}), std::nullopt);
}

TEST_F(OutOfMemory, ForANewGameLeavesTheOldOne) {
  TestClient& ada = create({.layout = {".*."}});
  const std::size_t counted = server->backend.board_memory.used();
  failing_size = part_of_a_large_board;
  EXPECT_EQ(ask(ada, NewGame{large}), "server_full");
  EXPECT_EQ(server->backend.board_memory.used(), counted);
  EXPECT_EQ(ask(ada, Reveal{{0, 0}}, 1), "ok");
}

TEST_F(OutOfMemory, InTheMiddleOfAnUpdateReloadsTheRoomAndLosesNothing) {
  TestClient& ada = create(large);
  ask(ada, Reveal{{0, 0}});
  ada.channel->receive(encode(Request{View{{512, 512, 512, 512}}}));
  failing_size = 1024;
  server->advance(40ms);
  EXPECT_EQ(fate(ada), "shutting_down");
  EXPECT_EQ(rejoin(ada.welcome->token).replica.cell({0, 0}), Cell::zero);
}

TEST_F(OutOfMemory, ForWakingFailsOnlyThatJoin) {
  ask(create(large), Reveal{{0, 0}});
  restart();
  failing_size = 4 * part_of_a_large_board;
  EXPECT_EQ(fate(join("Bo")), "server_full");
  EXPECT_EQ(join("Bo").replica.cell({0, 0}), Cell::zero);
}

}  // namespace
}  // namespace isosweep::testing
