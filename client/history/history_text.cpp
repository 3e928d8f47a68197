#include "client/history/history_text.hpp"

#include <algorithm>
#include <limits>
#include <type_traits>

#include "common/text/ascii.hpp"
#include "common/text/encoding.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::history {
namespace {

// Calls visit(name, member, largest value) for each column, in the file's order.
template <typename Record, typename Visit>
void for_each_column(Record& game, Visit visit) {
  constexpr std::int64_t any_count = std::numeric_limits<int>::max();
  constexpr std::int64_t year_2242 = std::int64_t{1} << 33;
  visit("id", game.id, std::numeric_limits<std::int64_t>::max());
  visit("ended", game.ended, year_2242);
  visit("won", game.won, 1);
  visit("width", game.size.width, max_board_side);
  visit("height", game.size.height, max_board_side);
  visit("mines", game.mines, any_count);
  visit("standard", game.standard, 1);
  visit("milliseconds", game.elapsed_ms, year_2242 * 1000);
  visit("3bv", game.bbbv, any_count);
  visit("clicks", game.clicks, any_count);
  visit("team", game.team, any_count);
  visit("ranked", game.ranked, 1);
  visit("replay_bytes", game.replay_bytes, any_count);
  visit("mode", game.mode, static_cast<int>(mode_table.size()) - 1);
  visit("logic", game.logic, static_cast<int>(Logic::hard));
  visit("daily", game.daily_date, 9999'12'31);
  visit("place", game.place, max_race_teams);
  visit("revealed", game.revealed, max_board_tiles);
  visit("abandoned", game.abandoned, 1);
  visit("late", game.late, 1);
}

constexpr int columns_of_version_1 = 17;
constexpr int columns_of_version_2 = 19;

std::optional<GameRecord> read_game(std::string_view numbers) {
  GameRecord game;
  bool sound = true;
  int columns = 0;
  for_each_column(game, [&](const char* /*name*/, auto& member, std::int64_t most) {
    if ((columns == columns_of_version_1 || columns == columns_of_version_2) && numbers.empty()) return;
    ++columns;
    const auto value = parse_integer_between<std::int64_t>(take_word(numbers), 0, most);
    member = static_cast<std::remove_reference_t<decltype(member)>>(value.value_or(0));
    sound = sound && value.has_value();
  });
  return sound && numbers.empty() ? std::optional(game) : std::nullopt;
}

}  // namespace

std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, std::min(line.find_first_of(" \t"), line.find(no_break_space)));
  line = trimmed(line.substr(word.size()));
  return word;
}

std::string_view take_line(std::string_view& text) {
  const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
  const std::string_view line = trimmed(text.substr(0, end));
  text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
  return line;
}

History read_history(std::string_view bytes) {
  const std::string text = lower_case(decode_text(bytes));
  History history;
  int number = 0;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = take_line(rest);
    ++number;
    if (line.empty() || line.starts_with('#')) continue;
    const std::string_view keyword = take_word(line);
    const int version = keyword == "isosweep-history" ? parse_integer(line).value_or(0) : 0;
    if (version > history_version) throw LaterVersion();
    if (const auto game = keyword == "game" ? read_game(line) : std::nullopt) {
      history.games.push_back(*game);
    } else if (version < 1 && history.damaged_line == 0) {
      history.damaged_line = number;
    }
  }
  return history;
}

std::string write_history(const Games& games) {
  std::string text = "isosweep-history " + std::to_string(history_version) + "\n#";
  const GameRecord any;
  for_each_column(any,
                  [&](const char* name, auto /*member*/, std::int64_t /*most*/) { text.append(" ").append(name); });
  for (const GameRecord& game : games) {
    text += "\ngame";
    for_each_column(game, [&](const char* /*name*/, auto member, std::int64_t most) {
      text.append(" ").append(std::to_string(std::clamp<std::int64_t>(static_cast<std::int64_t>(member), 0, most)));
    });
  }
  return text + '\n';
}

}  // namespace isosweep::history
