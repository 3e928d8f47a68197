#include <fmt/core.h>

#include <array>
#include <cstdio>
#include <span>

#include "common/text/number.hpp"
#include "proto/text.hpp"
#include "tests/bench/load/household.hpp"
#include "tests/bench/load/scenarios.hpp"

namespace isosweep::bench {
namespace {

struct Scenario {
  std::string_view name;
  void (*run)(Stage&, const Options&);
  std::string_view help;
};

constexpr std::array<Scenario, 12> scenarios{{
    {"together", play_together, "rooms in which everyone sees the whole board"},
    {"apart", play_apart, "one room, with its players spread over the board"},
    {"flood", flood, "one click opens a whole board while other rooms play"},
    {"household", beside_a_household, "one room plays, and people join, while --players connections do a costly thing"},
    {"soak", soak, "players come and go, and games end and begin; a line for each check"},
    {"idle", sit_idle, "players who join and do nothing"},
    {"join", join_and_move, "the time of a join and of a move, beside 512x512"},
    {"people", join_as_people, "the time of a join and of a day's table, where --players have the profiles 1, 2, ..."},
    {"lanterns", move_with_lanterns, "the server's CPU for a move among six in Lanterns, beside a classic game"},
    {"half", play_half, "plays half of a board and leaves"},
    {"view", view_half, "plays half of a 512x512 board, and counts the bytes that show it to a joiner"},
    {"return", return_to_half, "prints `ready`, reads a port from standard input, and joins the room that `half` left"},
}};

struct Setting {
  std::string_view flag;
  int Options::* value;
  int least;
  int most;
  std::string_view help;
};

constexpr std::array<Setting, 11> known_settings{{
    {"--port", &Options::port, 1, 65535, "the server's port on 127.0.0.1"},
    {"--pid", &Options::pid, 1, 1 << 22, "the server's process, for its CPU time and memory"},
    {"--baseline", &Options::baseline, 0, 1, "1 if the server is the relay or the bare one"},
    {"--rooms", &Options::rooms, 1, 2000, "rooms"},
    {"--players", &Options::players, 1, 5000, "players in each room"},
    {"--side", &Options::side, 128, max_board_side, "the large board's width and height"},
    {"--warm-up", &Options::warm_up, 0, 60, "seconds before measuring"},
    {"--seconds", &Options::seconds, 1, 86'400, "seconds to measure"},
    {"--rounds", &Options::rounds, 1, 500, "joins and moves to time"},
    {"--deed", &Options::deed, 0, household_deeds - 1, "which costly thing the household does"},
    {"--expedition", &Options::expedition, 0, 1, "1 to time joins and moves in expeditions"},
}};

void print_help() {
  fmt::print("The load generator behind scripts/bench. It prints its figures as JSON.\n\n");
  fmt::print("isosweep-load SCENARIO --port N --pid N [OPTION N]...\n\n");
  for (const Scenario& scenario : scenarios) fmt::print("  {:14}{}\n", scenario.name, scenario.help);
  fmt::print("\n");
  for (const Setting& setting : known_settings) fmt::print("  {:14}{}\n", setting.flag, setting.help);
}

void read_setting(std::string_view flag, std::string_view text, Options& options) {
  const auto* setting =
      std::find_if(known_settings.begin(), known_settings.end(), [&](const Setting& s) { return s.flag == flag; });
  if (setting == known_settings.end())
    throw std::runtime_error(fmt::format("There is no option {}; see --help.", flag));
  const auto value = parse_integer_between(text, setting->least, setting->most);
  if (!value) {
    throw std::runtime_error(fmt::format("{} takes a number from {} to {}.", flag, setting->least, setting->most));
  }
  options.*setting->value = *value;
}

void run(std::span<char*> arguments) {
  const std::string_view name = arguments.empty() ? "" : arguments.front();
  if (name == "--help") return print_help();
  if (name == "--version") return fmt::print("isosweep-load {}\n", proto::product_version());
  const auto* scenario =
      std::find_if(scenarios.begin(), scenarios.end(), [&](const Scenario& s) { return s.name == name; });
  if (scenario == scenarios.end()) throw std::runtime_error("Name a scenario; see --help.");

  Options options;
  for (std::size_t i = 1; i < arguments.size(); i += 2) {
    read_setting(arguments[i], i + 1 < arguments.size() ? arguments[i + 1] : "", options);
  }
  const bool precedes_server = scenario->run == return_to_half;
  if (!precedes_server && (options.port == 0 || options.pid == 0)) {
    throw std::runtime_error("Give the server's --port and --pid.");
  }
  Stage stage{.port = options.port, .baseline = options.baseline != 0};
  scenario->run(stage, options);
}

}  // namespace
}  // namespace isosweep::bench

int main(int argc, char** argv) try {
  isosweep::bench::run({argv + 1, argv + argc});
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "isosweep-load: %s\n", error.what());
  return 1;
}
