#include "tests/bench/load/boards.hpp"
#include "tests/bench/load/figures.hpp"
#include "tests/bench/load/scenarios.hpp"

namespace isosweep::bench {
namespace {

constexpr int small_side = 512;
// Openings are large at this density but do not join up, so random clicks uncover half the board and leave detail
// all over it.
constexpr double half_open_density = 0.105;

void pause(Stage& stage, Clock::duration length) {
  stage.poller.run_until([] { return false; }, length);
}

PlayerPlan middle_seat(int side) { return plan_around({side / 2, side / 2}, side); }

template <typename Step>
Clock::duration time_of(Step step) {
  const TimePoint start = Clock::now();
  step();
  return Clock::now() - start;
}

struct TimedRoom {
  LoadRoom& room;
  PlayerPlan plan;
  Durations joins{};
  Durations moves{};
};

void time_round(Stage& stage, TimedRoom& timed) {
  Player& resident = timed.room.players.front();
  timed.moves.add(time_of([&] {
    resident.move(Clock::now());
    await_answers(stage, resident);
  }));
  timed.joins.add(time_of([&] { seat_player(stage, timed.room, timed.plan); }));
  timed.room.players.pop_back();
  // Lets the departure pass before the next thing is timed.
  pause(stage, std::chrono::milliseconds(5));
}

void await_still_board(Stage& stage, const Player& player) {
  const proto::GameInfo& game = player.replica().game();
  for (int before = -1; before != game.revealed;) {
    before = game.revealed;
    stage.poller.run_until([&] { return game.revealed != before; }, std::chrono::milliseconds(500));
  }
}

}  // namespace

void sit_idle(Stage& stage, const Options& options) {
  const std::vector<PlayerPlan> plans(options.players, PlayerPlan{});
  LoadRooms rooms;
  // What the first room sets up once is no player's cost.
  fill_room(stage, rooms, "first", {}, plans);
  const double before = memory_bytes(options.pid, "VmRSS");
  for (int i = 0; i < options.rooms; ++i) fill_room(stage, rooms, "idle-" + std::to_string(i), {}, plans);
  pause(stage, std::chrono::seconds(options.warm_up));
  const double growth = memory_bytes(options.pid, "VmRSS") - before;

  int dropped = 0;
  for (const LoadRoom& room : rooms) {
    for (const Player& player : room.players) dropped += player.dropped() ? 1 : 0;
  }
  Figures()
      .add("bytes_per_player", growth / (options.rooms * options.players))
      .add("dropped", dropped)
      .add_errors(stage.tally)
      .print();
}

void join_and_move(Stage& stage, const Options& options) {
  LoadRooms rooms;
  const auto open = [&](const char* name, int side) {
    const PlayerPlan plan = middle_seat(side);
    return TimedRoom{fill_room(stage, rooms, name, random_board(side, usual_density), {&plan, 1}), plan};
  };
  TimedRoom small = open("small", small_side);
  TimedRoom large = open("large", options.side);
  for (int round = 0; round < options.rounds; ++round) {
    time_round(stage, small);
    time_round(stage, large);
  }
  Figures()
      .add("small_join_ms", small.joins.quantile_ms(0.5))
      .add("large_join_ms", large.joins.quantile_ms(0.5))
      .add("small_move_ms", small.moves.quantile_ms(0.5))
      .add("large_move_ms", large.moves.quantile_ms(0.5))
      .add(audit(stage, rooms))
      .add_errors(stage.tally)
      .print();
}

void play_half(Stage& stage, const Options& options) {
  const proto::Settings settings = random_board(options.side, half_open_density);
  const PlayerPlan plan = middle_seat(options.side);
  LoadRooms rooms;
  Player& player = fill_room(stage, rooms, "half", settings, {&plan, 1}).players.front();
  const proto::GameInfo& game = player.replica().game();
  const double safe_tiles = settings.rules.size.tiles() - settings.rules.mines;
  std::uniform_int_distribution<int> anywhere(0, options.side - 1);
  while (game.revealed < safe_tiles / 2) {
    for (int click = 0; click < options.side / 128; ++click) {
      player.request(proto::Reveal{{anywhere(stage.random), anywhere(stage.random)}});
    }
    await_answers(stage, player);
  }
  await_still_board(stage, player);
  Figures().add("revealed", game.revealed).add("share", game.revealed / safe_tiles).add_errors(stage.tally).print();
}

void return_to_half(Stage& stage, const Options& options) {
  LoadRoom room{"half"};
  Durations join;
  join.add(time_of([&] { seat_player(stage, room, middle_seat(options.side)); }));
  Figures().add("join_ms", join.quantile_ms(1)).add("revealed", room.players.front().replica().game().revealed).print();
}

}  // namespace isosweep::bench
