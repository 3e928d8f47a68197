#include "client/cli/board_commands.hpp"

#include <fmt/core.h>

#include <atomic>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <future>
#include <iostream>
#include <thread>

#include "client/cli/review_command.hpp"
#include "common/board/board_limits.hpp"
#include "common/board/difficulty.hpp"
#include "common/formats/board_file.hpp"
#include "common/formats/replay_file.hpp"
#include "common/generator/clearable.hpp"
#include "common/generator/daily.hpp"
#include "common/generator/uniform.hpp"
#include "common/solver/autoplay.hpp"
#include "common/text/ascii.hpp"
#include "common/text/files/pasted_path.hpp"

namespace isosweep::cli {
namespace {

void write_all(std::ostream& stream, std::string_view bytes, std::string_view name) {
  if (stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush()) return;
  throw std::runtime_error(fmt::format("Cannot write to {}: {}.", name, std::generic_category().message(errno)));
}

void print_result(std::string_view bytes) { write_all(std::cout, bytes, "standard output"); }

// The index goes into bytes that seed_from_number leaves empty, so the series of two seeds share no board.
solver::Seed seed_in_series(const std::optional<std::uint64_t>& number, int index) {
  if (!number) return solver::random_seed();
  solver::Seed seed = solver::seed_from_number(*number);
  std::copy_n(solver::seed_from_number(index).begin(), sizeof *number, seed.begin() + sizeof *number);
  return seed;
}

std::string generated_rows(const solver::BoardRequest& request) {
  const auto result = solver::generate(request, {});
  if (const auto* failure = std::get_if<solver::GenerationFailure>(&result)) throw std::runtime_error(failure->message);
  return formats::write_text_board(std::get<MineLayout>(result));
}

void require_on_board(BoardSize size, TilePos start) {
  if (const auto problem = solver::start_problem(size, start)) throw std::runtime_error(*problem);
}

struct Record {
  std::int64_t wins = 0;
  std::int64_t guesses = 0;
};

Record play_games(const SolveOptions& options, std::atomic<int>& next_game) {
  const TileRect clearing =
      options.opening ? solver::start_clearing(options.size, options.mines, options.start) : rect_of(options.start);
  const solver::GenerationControl unlimited;
  Record record;
  for (int game = next_game++; game < options.games; game = next_game++) {
    solver::RandomStream random(seed_in_series(options.seed, game));
    const auto layout =
        solver::scatter_mines(options.size, options.mines, clearing, random, solver::GenerationWatch(unlimited));
    const solver::PlayResult result = solver::play_game(*layout, options.start);
    record.wins += result.won ? 1 : 0;
    record.guesses += result.guesses;
  }
  return record;
}

// Wilson's 95% interval, which stays honest near 0 and 1.
std::pair<double, double> confidence_interval(double rate, double games) {
  constexpr double z = 1.959964;
  const double centre = rate + z * z / (2 * games);
  const double margin = z * std::sqrt(rate * (1 - rate) / games + z * z / (4 * games * games));
  const double scale = 1 + z * z / games;
  return {std::max(0.0, (centre - margin) / scale), std::min(1.0, (centre + margin) / scale)};
}

}  // namespace

void run_generate(const GenerateOptions& options) {
  for (int index = 0; index < options.count; ++index) {
    const std::string rows = generated_rows({options.size, options.mines, options.start, options.no_guess,
                                             seed_in_series(options.seed, index), options.logic});
    if (index > 0) std::cout << '\n';
    print_result(rows);
  }
}

void run_daily(std::chrono::sys_days day) { print_result(generated_rows(solver::daily_request(day))); }

void run_inspect(const InspectOptions& options) {
  const formats::BoardFile file = formats::load_pasted_board(options.file);
  const BoardSize size = file.layout.size();
  std::string from_start;
  if (const auto start = options.start ? options.start : file.start) {
    require_on_board(size, *start);
    const auto clearable = solver::clearable_without_guess(file.layout, *start);
    from_start = fmt::format(R"(, "start": [{}, {}], "no_guess": {})", start->x, start->y,
                             clearable ? fmt::format("{}", *clearable) : "null");
  }
  const Difficulty difficulty = measure_difficulty(file.layout);
  print_result(fmt::format(R"({{"width": {}, "height": {}, "mines": {}, "bbbv": {}, "openings": {}{}}})"
                           "\n",
                           size.width, size.height, file.layout.mines(), difficulty.bbbv, difficulty.openings,
                           from_start));
}

void run_verify(const std::string& replay_file) {
  const game::Replay replay = formats::load_replay(replay_file);
  formats::verify_replay(replay);
  const game::Outcome& end = replay.outcome;
  print_result(fmt::format(R"({{"won": {}, "elapsed_ms": {}, "revealed": {}, "mines_hit": {}}})"
                           "\n",
                           end.won, end.elapsed.count(), end.revealed, end.mines_hit));
}

void run_review(const std::string& replay_file) { print_result(review_json(replay_file)); }

void run_convert(const ConvertOptions& options) {
  const MineLayout layout = formats::load_pasted_board(options.file).layout;
  const bool mbf = options.format.empty() ? lower_case(options.output).ends_with(".mbf") : options.format == "mbf";
  const std::string bytes = mbf ? formats::write_mbf_board(layout) : formats::write_text_board(layout);
  if (options.output.empty()) {
    print_result(bytes);
    return;
  }
  // A replay holds much more than its board, so a slip of the hand must not replace it.
  std::error_code ignored;
  if (std::filesystem::equivalent(pasted_path(options.file), options.output, ignored)) {
    throw std::runtime_error(options.output + " is the file being read; name another for the output.");
  }
  std::ofstream file(options.output, std::ios::binary);
  write_all(file, bytes, options.output);
}

void run_solve(const SolveOptions& options) {
  constexpr int most_tiles = 256 * 256;
  const BoardSize size = options.size;
  if (const auto problem = board_problem(size.width, size.height, options.mines)) throw std::runtime_error(*problem);
  if (size.tiles() > most_tiles) {
    throw std::runtime_error(fmt::format("solve plays up to {} tiles; you asked for {}.", most_tiles, size.tiles()));
  }
  require_on_board(size, options.start);

  const unsigned threads = options.threads > 0 ? options.threads : std::max(1U, std::thread::hardware_concurrency());
  std::atomic<int> next_game = 0;
  std::vector<std::future<Record>> shares(threads);
  for (auto& share : shares) share = std::async(std::launch::async, [&] { return play_games(options, next_game); });
  Record total;
  for (auto& share : shares) {
    const Record record = share.get();
    total.wins += record.wins;
    total.guesses += record.guesses;
  }

  const double rate = static_cast<double>(total.wins) / options.games;
  const auto [low, high] = confidence_interval(rate, options.games);
  print_result(fmt::format(R"({{"games": {}, "wins": {}, "win_rate": {:.4f}, "interval_95": [{:.4f}, {:.4f}], )"
                           R"("guesses_per_game": {:.2f}}})"
                           "\n",
                           options.games, total.wins, rate, low, high,
                           static_cast<double>(total.guesses) / options.games));
}

}  // namespace isosweep::cli
