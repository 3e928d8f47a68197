#include "tests/bench/load/boards.hpp"

#include <cmath>

namespace isosweep::bench {
namespace {

constexpr int view_side = 128;
constexpr int spread_plot_side = 40;

std::vector<std::string> random_rows(int side, std::mt19937& random) {
  std::bernoulli_distribution is_mine(usual_density);
  std::vector<std::string> rows(side, std::string(side, '.'));
  for (std::string& row : rows) {
    for (char& symbol : row) symbol = is_mine(random) ? '*' : '.';
  }
  return rows;
}

}  // namespace

proto::Settings random_board(int side, double density) {
  return {
      .rules = {.size = {side, side}, .mines = static_cast<int>(density * side * side), .lives = 0, .no_guess = false}};
}

PlayerPlan plan_around(TilePos centre, int side) {
  const auto square = [&](int length) {
    return intersection({centre.x - length / 2, centre.y - length / 2, length, length}, {0, 0, side, side});
  };
  int scale = proto::overview_scales.front();
  while (scale * proto::max_overview_side < side) scale *= 2;
  const proto::OverviewWindow minimap{scale, {0, 0, proto::max_overview_side, proto::max_overview_side}};
  return {.view = square(view_side), .plot = square(spread_plot_side), .minimap = minimap};
}

void fill_shared_rooms(Stage& stage, LoadRooms& rooms, int count, int players) {
  const int across = static_cast<int>(std::ceil(std::sqrt(players)));
  const int plot = std::min(21, proto::max_layout_side / across);
  std::vector<PlayerPlan> plans;
  plans.reserve(players);
  for (int i = 0; i < players; ++i) plans.push_back({.plot = {i % across * plot, i / across * plot, plot, plot}});
  for (int i = 0; i < count; ++i) {
    const proto::Settings settings{.rules = {.lives = 0}, .layout = random_rows(across * plot, stage.random)};
    fill_room(stage, rooms, "shared-" + std::to_string(i), settings, plans);
  }
}

void fill_spread_room(Stage& stage, LoadRooms& rooms, int side, int players) {
  const int across = side / spread_plot_side;
  if (players > across * across) throw std::runtime_error("The board is too small for so many players.");
  std::vector<TilePos> centres;
  for_each_tile({0, 0, across, across}, [&](TilePos place) {
    centres.push_back({(2 * place.x + 1) * spread_plot_side / 2, (2 * place.y + 1) * spread_plot_side / 2});
  });
  std::shuffle(centres.begin(), centres.end(), stage.random);
  std::vector<PlayerPlan> plans;
  plans.reserve(players);
  for (int i = 0; i < players; ++i) plans.push_back(plan_around(centres[i], side));

  LoadRoom& room = fill_room(stage, rooms, "spread", random_board(side, usual_density), plans);
  // The first reveal makes the layout, and the others' are ignored until just after it.
  Player& host = room.players.front();
  host.move(Clock::now());
  await_answers(stage, host);
}

}  // namespace isosweep::bench
