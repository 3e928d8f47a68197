#include <CLI/CLI.hpp>
#include <iostream>
#include <limits>
#include <memory>

#include "client/cli/board_commands.hpp"
#include "client/cli/bot_command.hpp"
#include "client/cli/number_option.hpp"
#include "client/desktop/console/console.hpp"
#include "common/generator/daily.hpp"
#include "common/text/ascii.hpp"
#include "proto/text.hpp"

namespace isosweep::cli {
namespace {

constexpr int most_repeats = 1'000'000'000;

template <typename Target>
CLI::Option* add_start(CLI::App& command, Target& target, const std::string& help) {
  const auto store = [&target](const std::string& text) {
    const std::size_t comma = text.find(',');
    const auto x = parse_integer(trimmed(text.substr(0, comma)));
    const auto y = comma == std::string::npos ? std::nullopt : parse_integer(trimmed(text.substr(comma + 1)));
    if (!x || !y) throw CLI::ValidationError("--start takes a column and a row, such as 3,4, not '" + text + "'.");
    target = TilePos{*x, *y};
  };
  return command.add_option_function<std::string>("--start", store, help)->type_name("X,Y");
}

void add_board_options(CLI::App& command, BoardSize& size, int& mines) {
  add_number(command, "--width", size.width, 1, max_board_side, "Columns");
  add_number(command, "--height", size.height, 1, max_board_side, "Rows");
  add_number(command, "--mines", mines, 0, max_board_tiles - 1, "Mines");
}

CLI::Option* add_logic(CLI::App& command, Logic& target) {
  const auto store = [&target](const std::string& text) {
    const auto logic = find_logic(lower_case(trimmed(text)));
    if (!logic) throw CLI::ValidationError("--logic takes easy, normal or hard, not '" + text + "'.");
    target = *logic;
  };
  return command.add_option_function<std::string>("--logic", store, "easy, normal (the default) or hard")
      ->type_name("LEVEL");
}

std::chrono::sys_days day_from(const std::string& text) {
  if (lower_case(trimmed(text)) == "today")
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  if (const auto day = solver::parse_date(trimmed(text))) return *day;
  throw CLI::ValidationError("--daily takes a date from 1970 on, such as 2027-01-15, or today, not '" + text + "'.");
}

void add_seed(CLI::App& command, std::optional<std::uint64_t>& seed) {
  add_number(command, "--seed", seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
             "Gives the same boards every time (default: random)");
}

void add_generate_command(CLI::App& app) {
  const auto options = std::make_shared<GenerateOptions>();
  CLI::App& command = *app.add_subcommand("generate", "Print boards as rows of * and .");
  add_board_options(command, options->size, options->mines);
  add_start(command, options->start, "The first tile, from 0,0; it is safe, and a 0 where there is room");
  CLI::Option* const no_guess =
      command.add_flag("--no-guess", options->no_guess, "Make boards that logic alone clears from the start");
  add_logic(command, options->logic)->needs(no_guess);
  add_seed(command, options->seed);
  add_number(command, "--count", options->count, 1, most_repeats, "How many, with an empty line between (default: 1)");
  const CLI::Option* const daily =
      command.add_option("--daily", "That UTC day's board, which starts at the middle tile")
          ->type_name("YYYY-MM-DD|today");
  command.footer("Give --width, --height, --mines and --start, or else --daily alone.");
  command.callback([options, &command, daily] {
    if (daily->count() > 0) {
      if (command.parse_order().size() > 1)
        throw CLI::ValidationError("--daily decides the whole board, so give it alone.");
      run_daily(day_from(daily->as<std::string>()));
      return;
    }
    for (const char* name : {"--width", "--height", "--mines", "--start"}) {
      if (command.count(name) == 0) throw CLI::RequiredError(name);
    }
    run_generate(*options);
  });
}

void add_inspect_command(CLI::App& app) {
  const auto options = std::make_shared<InspectOptions>();
  CLI::App& command = *app.add_subcommand("inspect", "Print a board file's size, mines, 3BV and openings as JSON");
  command.add_option("FILE", options->file, "Text, MBF, RawVF, EVF, AVF, RMV, or a Tatham game ID, link or save")
      ->required();
  add_start(command, options->start, "Also tell whether logic alone clears the board from this tile");
  command.callback([options] { run_inspect(*options); });
}

void add_convert_command(CLI::App& app) {
  const auto options = std::make_shared<ConvertOptions>();
  CLI::App& command = *app.add_subcommand("convert", "Write a board file as text or MBF");
  command.add_option("FILE", options->file, "Any file that inspect reads")->required();
  command.add_option("OUTPUT", options->output, "The file to write (default: standard output)");
  command.add_option("--to", options->format, "The format (default: mbf if OUTPUT ends in .mbf, otherwise text)")
      ->transform(CLI::IsMember({"text", "mbf"}, CLI::ignore_case));
  command.callback([options] { run_convert(*options); });
}

void add_verify_command(CLI::App& app) {
  const auto file = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("verify", "Play a replay through the rules, and print its result as JSON");
  command.add_option("FILE", *file, "An .isoreplay file")->required();
  command.callback([file] { run_verify(*file); });
}

void add_review_command(CLI::App& app) {
  const auto file = std::make_shared<std::string>();
  CLI::App& command =
      *app.add_subcommand("review", "Judge each move of a replay, and print that and a summary as JSON");
  command.add_option("FILE", *file, "An .isoreplay file")->required();
  command.callback([file] { run_review(*file); });
}

void add_solve_command(CLI::App& app) {
  constexpr int most_threads = 256;
  const auto options = std::make_shared<SolveOptions>();
  CLI::App& command = *app.add_subcommand(
      "solve", "Play random boards, 30x16 with 99 mines by default, and print the win rate as JSON");
  add_board_options(command, options->size, options->mines);
  add_start(command, options->start, "The first tile, which is safe (default: 0,0)");
  command.add_flag("--opening", options->opening, "Make the first tile a 0 where there is room");
  add_seed(command, options->seed);
  add_number(command, "--games", options->games, 1, most_repeats, "How many to play (default: 1000)");
  add_number(command, "--threads", options->threads, 1, most_threads, "Default: one for each core");
  command.callback([options] { run_solve(*options); });
}

void report_failure(std::string message) {
  std::replace_if(
      message.begin(), message.end(), [](char symbol) { return static_cast<unsigned char>(symbol) < ' '; }, ' ');
  std::cerr << "isosweep-cli: " << message << '\n';
}

int run_cli(int argc, char** argv) {
  constexpr int usage_error = 2;
  CLI::App app("Makes, inspects, solves and plays Isosweep boards.", "isosweep-cli");
  app.set_version_flag("--version", "isosweep-cli " + std::string(proto::product_version()));
  app.require_subcommand(0, 1);
  add_generate_command(app);
  add_inspect_command(app);
  add_convert_command(app);
  add_verify_command(app);
  add_review_command(app);
  add_solve_command(app);
  add_bot_command(app);
  add_play_command(app);
  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) throw CLI::ValidationError("Name a command; --help lists them.");
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() == 0) return app.exit(error);
    report_failure(error.what());
    return usage_error;
  }
  return 0;
}

}  // namespace
}  // namespace isosweep::cli

int main(int argc, char** argv) {
  isosweep::desktop::use_plain_streams();
  try {
    return isosweep::cli::run_cli(argc, argv);
  } catch (const std::exception& error) {
    isosweep::cli::report_failure(error.what());
    return 1;
  }
}
