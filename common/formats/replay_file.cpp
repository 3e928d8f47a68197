#include "common/formats/replay_file.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "common/formats/format_error.hpp"
#include "common/formats/size_fault.hpp"
#include "common/formats/text_lines.hpp"
#include "common/text/ascii.hpp"
#include "common/text/encoding.hpp"
#include "common/text/files/read_file.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::formats {
namespace {

constexpr std::array<std::string_view, game::action_count> action_words{
    "reveal",  "chord", "flag",  "unflag", "hint", "inherit", "resign", "land", "goal",
    "no_goal", "pin",   "unpin", "name",   "sit",  "away",    "leave",  "show", "ask"};
constexpr std::size_t bitmap_bytes_per_line = 48;
constexpr std::int64_t max_replay_ms = std::int64_t{1} << 50;
constexpr std::size_t max_replay_name_bytes = 128;

void write_record(std::string& text, std::string_view keyword, std::initializer_list<std::int64_t> numbers) {
  text += keyword;
  for (const std::int64_t number : numbers) text.append(1, ' ').append(std::to_string(number));
  text += '\n';
}

void write_mines(std::string& text, const MineLayout& layout) {
  constexpr std::string_view digits = "0123456789abcdef";
  const auto bitmap = layout.bitmap();
  for (std::size_t start = 0; start < bitmap.size(); start += bitmap_bytes_per_line) {
    text += "mines ";
    for (std::size_t index = start; index < std::min(bitmap.size(), start + bitmap_bytes_per_line); ++index) {
      text += {digits[bitmap[index] >> 4U], digits[bitmap[index] & 15U]};
    }
    text += '\n';
  }
}

constexpr bool is_about_a_place(game::Action action) {
  return action >= game::Action::sit && action <= game::Action::leave;
}

void write_command(std::string& text, const game::Command& command) {
  const std::string_view word = action_words[static_cast<std::size_t>(command.action)];
  if (command.action == game::Action::inherit) return write_record(text, word, {command.player, command.from});
  if (command.action == game::Action::resign) return write_record(text, word, {});
  if (is_about_a_place(command.action)) return write_record(text, word, {command.player});
  write_record(text, word, {command.player, command.tile.x, command.tile.y});
  if (command.by_bot || !command.text.empty())
    text.insert(text.size() - 1, command.by_bot ? " bot" : ' ' + command.text);
}

// Walks the lines that are not blank, and the words of each.
class ReplayRecords {
 public:
  explicit ReplayRecords(std::string_view text) : lines_(text) { next_line(); }

  // Takes the next word if it is this one.
  bool take(std::string_view keyword) {
    const std::string_view word = next_word();
    if (word.size() != keyword.size() || lower_case(word) != keyword) return false;
    line_ = trimmed(line_.substr(word.size()));
    return true;
  }

  void expect(std::string_view keyword) {
    if (take(keyword)) return;
    fail({at_end() ? "file_error.replay.ends_before" : "file_error.replay.expected_word", {{"keyword", keyword}}});
  }

  template <typename Integer = int>
  Integer number(const Phrase& what, std::int64_t most = std::numeric_limits<Integer>::max()) {
    const std::string_view word = next_word();
    const auto value = parse_integer_between<std::int64_t>(word, 0, most);
    if (!value) fail({"file_error.replay.expected_number", {{"what", what}, {"most", most}}});
    line_ = trimmed(line_.substr(word.size()));
    return static_cast<Integer>(*value);
  }

  std::string_view take_rest() { return std::exchange(line_, {}); }

  void next_line() {
    if (!line_.empty()) fail({"file_error.replay.leftover"});
    const auto line = lines_.next();
    at_end_ = !line;
    if (at_end_) return;
    line_ = line->text;
    line_number_ = line->number;
  }

  [[nodiscard]] bool at_end() const { return at_end_; }

  [[noreturn]] void fail(const Phrase& reason) const {
    throw FormatError("file_error.replay.line", {{"line", line_number_}, {"reason", reason}});
  }

 private:
  [[nodiscard]] std::string_view next_word() const { return line_.substr(0, line_.find_first_of(" \t")); }

  LineReader lines_;
  std::string_view line_;
  int line_number_ = 1;
  bool at_end_ = false;
};

int read_version(ReplayRecords& records) {
  if (!records.take("isosweep-replay")) throw FormatError("file_error.replay.not_one");
  const int version = records.number({"file_error.replay.version"});
  if (version < 1 || version > replay_version) {
    throw FormatError("file_error.replay.newer", {{"version", version}});
  }
  records.next_line();
  return version;
}

Rules read_rules(ReplayRecords& records) {
  const int version = read_version(records);
  Rules rules;
  records.expect("board");
  rules.size.width = records.number({"file_error.width"});
  rules.size.height = records.number({"file_error.height"});
  rules.mines = records.number({"file_error.mines"});
  if (const auto fault = size_fault(rules.size.width, rules.size.height, rules.mines)) records.fail(*fault);
  records.next_line();
  records.expect("rules");
  for_each_rule(rules, [&]<typename Value>(const RuleField& rule, Value& value) {
    if (rule.first_replay_version > version) return;
    value = static_cast<Value>(records.number({"file_error.replay.rule", {{"rule", rule.name}}}, rule.most));
  });
  records.next_line();
  return rules;
}

game::SharedLayout read_mines(ReplayRecords& records, const Rules& rules) {
  std::vector<std::uint8_t> bitmap;
  while (bitmap.size() < MineLayout::bitmap_bytes(rules.size)) {
    records.expect("mines");
    for (std::string_view hex = records.take_rest(); !hex.empty(); hex.remove_prefix(2)) {
      const auto byte = parse_integer<std::uint8_t>(hex.substr(0, 2), 16);
      if (hex.size() < 2 || !byte) records.fail({"file_error.replay.bad_hex"});
      bitmap.push_back(*byte);
    }
    if (bitmap.size() > MineLayout::bitmap_bytes(rules.size)) records.fail({"file_error.replay.long_bitmap"});
    records.next_line();
  }
  auto layout = std::make_shared<const MineLayout>(MineLayout::from_bitmap(rules.size, bitmap));
  if (layout->mines() != rules.mines) {
    records.fail({"file_error.replay.mine_count", {{"found", layout->mines()}, {"stated", rules.mines}}});
  }
  return layout;
}

game::ReplayPlayer read_player(ReplayRecords& records) {
  game::ReplayPlayer player{.id = records.number<PlayerId>({"file_error.replay.player"})};
  player.bot = records.take("bot");
  if (!player.bot) records.expect("human");
  player.name = records.take_rest();
  if (player.name.size() > max_replay_name_bytes) {
    records.fail({"file_error.replay.long_name", {{"most", max_replay_name_bytes}}});
  }
  records.next_line();
  return player;
}

game::Command read_command(ReplayRecords& records, const Rules& rules, game::Action action) {
  game::Command command{action, nobody, {}};
  if (action == game::Action::resign) {
    if (!rules.traits().teams) records.fail({"file_error.replay.resign"});
    return command;
  }
  command.player = records.number<PlayerId>({"file_error.replay.player"});
  if (action == game::Action::inherit) {
    if (rules.traits().can_lose) records.fail({"file_error.replay.inherit"});
    command.from = records.number<PlayerId>({"file_error.replay.giver"});
  } else if (!is_about_a_place(action)) {
    command.tile = {records.number({"file_error.replay.x"}, rules.size.width - 1),
                    records.number({"file_error.replay.y"}, rules.size.height - 1)};
  }
  if (game::is_island_action(action) && !rules.traits().sectors) records.fail({"file_error.replay.island"});
  if (game::is_table_action(action) && !rules.traits().lanterns) records.fail({"file_error.replay.table"});
  if (action <= game::Action::chord) command.by_bot = records.take("bot");
  if (game::has_text(action)) command.text = records.take_rest();
  if (command.text.size() > game::max_text_bytes)
    records.fail({"file_error.replay.long_text", {{"most", game::max_text_bytes}}});
  return command;
}

game::Step read_step(ReplayRecords& records, const Rules& rules, game::TimePoint earliest) {
  game::Step step;
  step.time += std::chrono::milliseconds(records.number<std::int64_t>({"file_error.replay.time"}, max_replay_ms));
  if (step.time < earliest) records.fail({"file_error.replay.early_step"});
  step.freeze = std::chrono::seconds(records.number({"file_error.replay.freeze"}));
  for (records.next_line();; records.next_line()) {
    const auto* word = std::find_if(action_words.begin(), action_words.end(), [&](auto w) { return records.take(w); });
    if (word == action_words.end()) return step;
    step.commands.push_back(read_command(records, rules, static_cast<game::Action>(word - action_words.begin())));
  }
}

game::Outcome read_outcome(ReplayRecords& records) {
  if (records.at_end()) records.fail({"file_error.replay.ends_before", {{"keyword", "end"}}});
  if (!records.take("end")) records.fail({"file_error.replay.expected_record"});
  game::Outcome outcome{.won = records.take("won")};
  if (!outcome.won) records.expect("lost");
  outcome.elapsed = std::chrono::milliseconds(records.number<std::int64_t>({"file_error.replay.time"}, max_replay_ms));
  outcome.revealed = records.number({"file_error.replay.revealed"});
  outcome.mines_hit = records.number({"file_error.replay.mines_hit"});
  records.next_line();
  if (!records.at_end()) records.fail({"file_error.replay.after_end"});
  return outcome;
}

[[noreturn]] void refuse_long_replay() {
  throw FormatError("file_error.replay.too_long", {{"most", max_replay_bytes >> 20U}});
}

void check_replay_size(std::size_t bytes) {
  if (bytes > max_replay_bytes) refuse_long_replay();
}

}  // namespace

std::string_view word_for(game::Action action) { return action_words.at(static_cast<std::size_t>(action)); }

std::string write_replay(const game::Replay& replay) {
  const Rules& rules = replay.rules;
  std::string text;
  write_record(text, "isosweep-replay", {replay_version});
  write_record(text, "board", {rules.size.width, rules.size.height, rules.mines});
  text += "rules";
  for_each_rule(rules,
                [&](const RuleField& /*rule*/, auto value) { text += ' ' + std::to_string(static_cast<int>(value)); });
  text += '\n';
  write_mines(text, *replay.layout);
  for (const game::ReplayPlayer& player : replay.players) {
    text += "player " + std::to_string(player.id) + (player.bot ? " bot " : " human ") + player.name + '\n';
  }
  for (const game::Step& step : replay.steps) {
    write_record(text, "step", {(step.time - replay.steps.front().time).count(), step.freeze.count()});
    for (const game::Command& command : step.commands) {
      write_command(text, command);
    }
    check_replay_size(text.size());
  }
  const game::Outcome& end = replay.outcome;
  write_record(text, end.won ? "end won" : "end lost", {end.elapsed.count(), end.revealed, end.mines_hit});
  check_replay_size(text.size());
  return text;
}

game::Replay read_replay(std::string_view text) {
  check_replay_size(text.size());
  const std::string converted = is_utf16(text) ? decode_text(text) : "";
  ReplayRecords records(converted.empty() ? text : converted);
  game::Replay replay{.rules = read_rules(records)};
  replay.layout = read_mines(records, replay.rules);
  while (records.take("player")) replay.players.push_back(read_player(records));
  while (records.take("step")) {
    const game::TimePoint earliest = replay.steps.empty() ? game::TimePoint{} : replay.steps.back().time;
    replay.steps.push_back(read_step(records, replay.rules, earliest));
  }
  replay.outcome = read_outcome(records);
  return replay;
}

game::Replay load_replay(const std::filesystem::path& path) {
  const auto [text, error] = read_file(path, max_replay_bytes);
  if (error == std::errc::file_too_large) refuse_long_replay();
  if (error)
    throw FormatError("file_error.replay.unreadable", {{"path", path.string()}, {"reason", phrase_for(error)}});
  return read_replay(text);
}

game::Status verify_replay(const game::Replay& replay) {
  game::Game game(replay.rules, replay.layout);
  for (const game::Step& step : replay.steps) {
    if (is_over(game.view().status().phase)) throw FormatError("file_error.replay.goes_on");
    game.advance(step);
  }
  const game::Status& status = game.view().status();
  if (!is_over(status.phase) || game::outcome_of(status) != replay.outcome) {
    throw FormatError("file_error.replay.wrong_result");
  }
  return status;
}

}  // namespace isosweep::formats
