#include <iostream>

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

// Returns once the new player has the board before its eyes.
const Player& show_board(Stage& stage, LoadRoom& room, const PlayerPlan& plan) {
  const Player& player = seat_player(stage, room, plan);
  stage.poller.await([&] { return player.replica().has_whole_view(); }, "a whole view");
  return player;
}

struct TimedRoom {
  LoadRoom& room;
  PlayerPlan plan;
  Durations joins{};
  Durations moves{};
};

TimedRoom open_classic(Stage& stage, LoadRooms& rooms, const char* name, int side) {
  const PlayerPlan plan = middle_seat(side);
  return {fill_room(stage, rooms, name, random_board(side, usual_density), {&plan, 1}), plan};
}

// The resident sits at the landing, which is known only once the board is made.
TimedRoom open_expedition(Stage& stage, LoadRooms& rooms, const char* name, int side) {
  proto::Settings settings = random_board(side, usual_density);
  settings.rules.no_guess = true;
  settings.rules.mode = Mode::expedition;
  PlayerPlan plan = middle_seat(side);
  LoadRoom& room = fill_room(stage, rooms, name, settings, {&plan, 1});
  const proto::GameInfo& game = room.players.front().replica().game();
  stage.poller.await([&] { return game.start && game.phase == Phase::playing; }, "the landing");
  plan = plan_around(*game.start, side);
  plan.plot = plan.view.grown(-1);
  show_board(stage, room, plan);
  room.players.pop_front();
  return {room, plan};
}

void time_round(Stage& stage, TimedRoom& timed) {
  Player& resident = timed.room.players.front();
  const std::optional<Move> move = resident.next_move();
  if (!move) throw std::runtime_error("The player has no move left to time.");
  timed.moves.add(time_of([&] {
    resident.play(*move, Clock::now());
    await_answers(stage, resident);
  }));
  timed.joins.add(time_of([&] { show_board(stage, timed.room, timed.plan); }));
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

const Player& open_half(Stage& stage, LoadRooms& rooms, int side) {
  const PlayerPlan plan = middle_seat(side);
  Player& player = fill_room(stage, rooms, "half", random_board(side, half_open_density), {&plan, 1}).players.front();
  const proto::GameInfo& game = player.replica().game();
  std::uniform_int_distribution<int> anywhere(0, side - 1);
  while (game.revealed < game.rules.safe_tiles() / 2) {
    for (int click = 0; click < side / 128; ++click) {
      player.request(proto::Reveal{{anywhere(stage.random), anywhere(stage.random)}});
    }
    await_answers(stage, player);
  }
  await_still_board(stage, player);
  return player;
}

Figures progress_of(const proto::GameInfo& game) {
  return Figures().add("revealed", game.revealed).add("share", 1.0 * game.revealed / game.rules.safe_tiles());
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
  const auto open = options.expedition != 0 ? open_expedition : open_classic;
  TimedRoom small = open(stage, rooms, "small", small_side);
  TimedRoom large = open(stage, rooms, "large", options.side);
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
  LoadRooms rooms;
  progress_of(open_half(stage, rooms, options.side).replica().game()).add_errors(stage.tally).print();
}

void view_half(Stage& stage, const Options& /*options*/) {
  LoadRooms rooms;
  open_half(stage, rooms, proto::max_view_side);
  LoadRoom& room = rooms.front();
  room.players.clear();
  stage.tally.start = Clock::now();
  const Replica& replica = show_board(stage, room, {}).replica();
  int numbers = 0;
  for_each_tile(replica.tiles().rect(), [&](TilePos tile) { numbers += is_number(replica.tiles()[tile]) ? 1 : 0; });
  if (numbers != replica.game().revealed) throw std::runtime_error("The view lacks some of the open tiles.");
  progress_of(replica.game()).add("bytes", stage.tally.bytes).add_errors(stage.tally).print();
}

// Started before the server, so that this program's own start is no part of a restart.
void return_to_half(Stage& stage, const Options& options) {
  std::cout << "ready\n" << std::flush;
  if (!(std::cin >> stage.port)) throw std::runtime_error("Give the server's port on standard input.");
  LoadRoom room{"half"};
  const TimePoint began = Clock::now();
  const Player& player = show_board(stage, room, middle_seat(options.side));
  const TimePoint ended = Clock::now();
  progress_of(player.replica().game())
      .add("join_ms", std::chrono::duration<double, std::milli>(ended - began).count())
      .add("monotonic_seconds", std::chrono::duration<double>(ended.time_since_epoch()).count())
      .print();
}

}  // namespace isosweep::bench
