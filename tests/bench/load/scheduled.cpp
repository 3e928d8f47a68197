#include "tests/bench/load/boards.hpp"
#include "tests/bench/load/figures.hpp"
#include "tests/bench/load/household.hpp"
#include "tests/bench/load/scenarios.hpp"

namespace isosweep::bench {
namespace {

using namespace std::chrono_literals;

double seconds_of(Clock::duration duration) { return std::chrono::duration<double>(duration).count(); }

// The generator spoiled the figures if it had no time to spare, or if its own lateness is much of the latency.
bool is_bottleneck(const Tally& tally, double cpu_share) {
  const double late = tally.lateness.quantile_ms(0.99);
  const double latency = std::max(tally.to_ack.quantile_ms(0.99), tally.to_teammate.quantile_ms(0.99));
  return cpu_share > 0.9 || (late > 5 && late > latency / 4);
}

// For rooms in which everyone sees every move, once the load has stopped. A cursor change that the next one overtook
// never arrives, so there is no long wait for those.
void add_deliveries(Stage& stage, Figures& figures) {
  const Tally& tally = stage.tally;
  stage.poller.run_until([&] { return tally.moves.complete(); }, 20s);
  stage.poller.run_until([&] { return tally.cursors.complete(); }, 2 * cursor_interval);
  figures.add("moves_lost", tally.moves.owed - tally.moves.made).add("cursor_share", tally.cursors.share());
}

// Warms up, then measures for as long as `play` keeps the schedule going.
Figures measure(Stage& stage, LoadRooms& rooms, const Options& options, const std::function<void(Schedule&)>& play) {
  Tally& tally = stage.tally;
  Schedule schedule(stage, rooms);
  schedule.play(std::chrono::seconds(options.warm_up));

  tally.start = schedule.position();
  const double server_before = cpu_seconds(options.pid);
  const double own_before = cpu_seconds(0);
  play(schedule);
  tally.end = schedule.position();
  const double seconds = seconds_of(tally.end - tally.start);
  const double server_cpu = cpu_seconds(options.pid) - server_before;
  const double own_share = (cpu_seconds(0) - own_before) / seconds;

  Figures figures;
  figures.add("memory_bytes", memory_bytes(options.pid, "VmRSS"));
  // The load stays on while the window's last moves arrive.
  schedule.play(move_interval);
  if (rooms.front().layout) add_deliveries(stage, figures);
  if (!stage.baseline) figures.add(audit(stage, rooms));
  return figures.add_errors(tally)
      .add("seconds", seconds)
      .add("server_cpu_seconds", server_cpu)
      .add("moves_sent", tally.moves_sent)
      .add("chords_sent", tally.chords_sent)
      .add("moves_skipped", tally.moves_skipped)
      .add("cursors_sent", tally.cursors_sent)
      .add("moves_delivered", tally.moves_delivered)
      .add("cursors_delivered", tally.cursors_delivered)
      .add("messages", tally.messages)
      .add("bytes", tally.bytes)
      .add("ack_p50_ms", tally.to_ack.quantile_ms(0.5))
      .add("ack_p99_ms", tally.to_ack.quantile_ms(0.99))
      .add("ack_max_ms", tally.to_ack.quantile_ms(1))
      .add("teammate_p50_ms", tally.to_teammate.quantile_ms(0.5))
      .add("teammate_p99_ms", tally.to_teammate.quantile_ms(0.99))
      .add("generator_cpu_share", own_share)
      .add("generator_late_p99_ms", tally.lateness.quantile_ms(0.99))
      .add("generator_was_bottleneck", is_bottleneck(tally, own_share));
}

void measure_for_a_time(Stage& stage, LoadRooms& rooms, const Options& options) {
  const auto play = [&](Schedule& schedule) { schedule.play(std::chrono::seconds(options.seconds)); };
  measure(stage, rooms, options, play).print();
}

}  // namespace

void play_together(Stage& stage, const Options& options) {
  LoadRooms rooms;
  fill_shared_rooms(stage, rooms, options.rooms, options.players);
  measure_for_a_time(stage, rooms, options);
}

void play_apart(Stage& stage, const Options& options) {
  LoadRooms rooms;
  fill_spread_room(stage, rooms, options.side, options.players);
  measure_for_a_time(stage, rooms, options);
}

void beside_a_household(Stage& stage, const Options& options) {
  // Within the rate of joins for one address.
  constexpr auto join_interval = 200ms;
  LoadRooms others;
  fill_shared_rooms(stage, others, 1, 8);
  const Household household(options.port, options.players, household_deed(options.deed));

  Durations joins;
  Figures figures = measure(stage, others, options, [&](Schedule& schedule) {
    for (const TimePoint end = Clock::now() + std::chrono::seconds(options.seconds); Clock::now() < end;) {
      LoadRoom lobby{"main"};
      const TimePoint began = Clock::now();
      const Player& joiner = lobby.players.emplace_back(stage, lobby, PlayerPlan{});
      while (!joiner.settled()) {
        if (joiner.dropped() || Clock::now() > began + 1min) throw std::runtime_error("A join did not finish.");
        schedule.play(1ms);
      }
      joins.add(Clock::now() - began);
      schedule.play(join_interval);
    }
  });
  figures.add("join_p99_ms", joins.quantile_ms(0.99))
      .add("household_sent", household.requests_sent())
      .add("household_refused", household.requests_refused())
      .add("household_dropped", household.dropped())
      .print();
}

void flood(Stage& stage, const Options& options) {
  LoadRooms others;
  fill_shared_rooms(stage, others, options.rooms, options.players);
  proto::Settings settings = random_board(options.side, 0);
  settings.rules.mines = 1;
  const TilePos centre{options.side / 2, options.side / 2};
  const PlayerPlan plan = plan_around(centre, options.side);
  LoadRooms flooded;
  Player& clicker = fill_room(stage, flooded, "flood", settings, {&plan, 1}).players.front();

  double flood_seconds = 0;
  Figures figures = measure(stage, others, options, [&](Schedule& schedule) {
    const TimePoint clicked = Clock::now();
    clicker.request(proto::Reveal{centre});
    // A mine near an edge can shield up to three tiles.
    while (clicker.replica().game().revealed < settings.rules.size.tiles() - 4) {
      if (Clock::now() > clicked + 2min || clicker.dropped()) throw std::runtime_error("The flood did not finish.");
      schedule.play(20ms);
    }
    flood_seconds = seconds_of(Clock::now() - clicked);
    // Finishing and saving the game belong to the click too.
    schedule.play(2s);
  });
  figures.add("flood_seconds", flood_seconds).add("peak_memory_bytes", memory_bytes(options.pid, "VmHWM")).print();
}

}  // namespace isosweep::bench
