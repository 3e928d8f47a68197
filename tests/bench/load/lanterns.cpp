#include <algorithm>
#include <vector>

#include "tests/bench/load/boards.hpp"
#include "tests/bench/load/figures.hpp"
#include "tests/bench/load/scenarios.hpp"

namespace isosweep::bench {
namespace {

constexpr BoardSize lantern_board{100, 100};
constexpr std::size_t moves_in_a_turn = 400;

// The server's CPU time for each. The players take turns, and each waits for their answer.
double seconds_per_move(Stage& stage, int server, LoadRoom& room, std::span<const proto::RequestBody> moves) {
  const double before = cpu_seconds(server);
  auto player = room.players.begin();
  for (const proto::RequestBody& move : moves) {
    player->request(move);
    await_answers(stage, *player);
    if (++player == room.players.end()) player = room.players.begin();
  }
  return (cpu_seconds(server) - before) / static_cast<double>(moves.size());
}

double middle_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.at(values.size() / 2);
}

}  // namespace

void move_with_lanterns(Stage& stage, const Options& options) {
  MineLayout layout(lantern_board);
  std::vector<std::string> rows(lantern_board.height, std::string(lantern_board.width, '.'));
  for_each_tile(lantern_board.rect(), [&](TilePos tile) {
    layout.set(tile, std::bernoulli_distribution(usual_density)(stage.random));
    if (layout.is_mine(tile)) rows[tile.y][tile.x] = '*';
  });
  // No zero is opened, so that every move changes one tile.
  std::vector<proto::RequestBody> moves;
  for_each_tile(lantern_board.rect(), [&](TilePos tile) {
    if (layout.is_mine(tile)) {
      moves.emplace_back(proto::Flag{tile});
    } else if (layout.adjacent_mines(tile) > 0) {
      moves.emplace_back(proto::Reveal{tile});
    }
  });
  std::shuffle(moves.begin(), moves.end(), stage.random);

  const std::vector<PlayerPlan> plans(6, PlayerPlan{});
  LoadRooms rooms;
  const auto open = [&](Mode mode) -> LoadRoom& {
    const proto::Settings settings{.rules = {.lives = 0, .mode = mode}, .layout = rows};
    return fill_room(stage, rooms, std::string(traits_of(mode).name), settings, plans);
  };
  LoadRoom& classic = open(Mode::classic);
  LoadRoom& lanterns = open(Mode::lanterns);
  std::vector<double> in_classic;
  std::vector<double> in_lanterns;
  const std::size_t turns = std::min(moves.size() / moves_in_a_turn, static_cast<std::size_t>(options.rounds));
  for (std::size_t turn = 0; turn < turns; ++turn) {
    const auto some = std::span(moves).subspan(turn * moves_in_a_turn, moves_in_a_turn);
    in_classic.push_back(seconds_per_move(stage, options.pid, classic, some));
    in_lanterns.push_back(seconds_per_move(stage, options.pid, lanterns, some));
  }
  if (lanterns.players.front().replica().game().revealed < std::ssize(in_lanterns) * std::ssize(plans))
    throw std::runtime_error("The moves in Lanterns opened nothing.");
  Figures()
      .add("classic_us", 1e6 * middle_of(in_classic))
      .add("lanterns_us", 1e6 * middle_of(in_lanterns))
      .add_errors(stage.tally)
      .print();
}

}  // namespace isosweep::bench
