#include <gtest/gtest.h>

#include "common/game/game.hpp"
#include "common/game/systems.hpp"
#include "tests/support/random_boards.hpp"

namespace isosweep::game {
namespace {

// The rules with unlimited lives, as anyone would write them first.
struct NaiveGame {
  void reveal(TilePos start) {
    if (board[start] != Cell::covered) return;
    if (layout.is_mine(start)) board[start] = Cell::hit_mine;
    for (std::vector<TilePos> pending{start}; !pending.empty();) {
      const TilePos tile = pending.back();
      pending.pop_back();
      if (is_number(board[tile]) || layout.is_mine(tile)) continue;
      board[tile] = number_cell(layout.adjacent_mines(tile));
      if (board[tile] == Cell::zero)
        for_each_neighbour(layout.size(), tile, [&](TilePos next) { pending.push_back(next); });
    }
  }

  void play(const Command& command) {
    Cell& cell = board[command.tile];
    if (command.action == Action::reveal) reveal(command.tile);
    if (command.action == Action::flag && cell == Cell::covered) cell = Cell::flagged;
    if (command.action == Action::unflag && cell == Cell::flagged) cell = Cell::covered;
    if (command.action != Action::chord || !is_number(cell)) return;
    int marked = 0;
    for_each_neighbour(layout.size(), command.tile, [&](TilePos tile) {
      marked += board[tile] == Cell::flagged || board[tile] == Cell::hit_mine ? 1 : 0;
    });
    if (marked == number_of(cell)) for_each_neighbour(layout.size(), command.tile, [&](TilePos tile) { reveal(tile); });
  }

  const MineLayout& layout;
  VisibleArea board{layout.size().rect()};
};

void expect_counts_match(PublicView view, const VisibleArea& board) {
  Player shown;
  for_each_tile(board.rect(), [&](TilePos tile) {
    shown.revealed += is_number(board[tile]) ? 1 : 0;
    shown.flags += board[tile] == Cell::flagged ? 1 : 0;
    shown.mines_hit += board[tile] == Cell::hit_mine ? 1 : 0;
  });
  Player summed;
  for (const Player& player : view.players()) {
    summed.revealed += player.revealed;
    summed.flags += player.flags;
    summed.mines_hit += player.mines_hit;
  }
  EXPECT_EQ(summed, shown);
  const Status& status = view.status();
  EXPECT_EQ((Player{.revealed = status.revealed, .flags = status.flags, .mines_hit = status.mines_hit}), shown);
}

Game one_mine_game(BoardSize size) {
  auto layout = std::make_shared<MineLayout>(size);
  layout->set({size.width - 1, size.height - 1}, true);
  return Game({size, 1, 1, false, true}, layout);
}

TEST(Flood, AgreesWithANaiveGameAndReportsEveryTileThatChanged) {
  std::mt19937 random(5);
  for (int round = 0; round < 80; ++round) {
    const auto layout =
        std::make_shared<const MineLayout>(testing::random_layout(random, round % 2 == 0 ? 12 : 200, 18));
    const BoardSize size = layout->size();
    Game game({size, layout->mines(), 0, false, true}, layout);
    NaiveGame naive{*layout};
    VisibleArea patched(size.rect());
    for (int turn = 0; turn < 60; ++turn) {
      const Command command{static_cast<Action>(random() % 4), static_cast<PlayerId>(testing::between(random, 1, 3)),
                            testing::random_tile(random, size)};
      naive.play(command);
      for (const ChunkChange& chunk : game.advance({.commands = {command}}).chunks) {
        for (const TileRect rect : chunk.rects)
          for_each_tile(rect, [&](TilePos tile) { patched[tile] = chunk.tiles->cells[tile]; });
      }
      ASSERT_TRUE(patched == naive.board) << "round " << round << ", turn " << turn;
      if (is_over(game.view().status().phase)) break;
      expect_counts_match(game.view(), naive.board);
    }
  }
}

TEST(Flood, OfAHugeBoardKeepsToItsBudgetInEveryStep) {
  Game game = one_mine_game({2048, 2000});
  int revealed = game.advance({.commands = {{Action::reveal, 1, {700, 900}}}}).status.revealed;
  EXPECT_LE(revealed, flood_budget + 2 * chunk_tiles);
  while (game.flooding()) {
    const int before = std::exchange(revealed, game.advance({}).status.revealed);
    ASSERT_LE(revealed - before, flood_budget + chunk_tiles);
  }
  EXPECT_EQ(game.view().status().phase, Phase::won);
  EXPECT_EQ(game.view().area({2046, 1998, 2, 2}).rows(), (std::vector<std::string>{"11", "1F"}));
}

TEST(Flood, ThatIsSmallFinishesAtOnceBesideAHugeOne) {
  auto layout = std::make_shared<MineLayout>(BoardSize{2000, 2000});
  const TileRect pocket{1900, 1900, 50, 50};
  for_each_tile(pocket.grown(1), [&](TilePos tile) { layout->set(tile, !pocket.contains(tile)); });
  Game game({layout->size(), layout->mines(), 1, false, true}, layout);
  game.advance({.commands = {{Action::reveal, 1, {0, 0}}}});
  game.advance({.commands = {{Action::reveal, 2, {1905, 1905}}}});
  EXPECT_TRUE(game.flooding());
  EXPECT_EQ(game.view().players().back().revealed, pocket.area());
}

}  // namespace
}  // namespace isosweep::game
