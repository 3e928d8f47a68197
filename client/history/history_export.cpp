#include "client/history/history_export.hpp"

#include "common/formats/format_error.hpp"
#include "common/formats/replay_file.hpp"
#include "common/text/ascii.hpp"
#include "common/text/encoding.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::history {
namespace {

using formats::FormatError;

// The file taken apart. The list has an empty line for each of the others, and so keeps its numbering.
struct ExportParts {
  std::string list;
  Replays replays;
  std::optional<std::size_t> total;
};

ExportParts split_export(std::string_view text) {
  ExportParts parts;
  std::string* replay = nullptr;
  bool begun = false;
  for (int number = 1; !text.empty(); ++number, parts.list += '\n') {
    std::string_view line = take_line(text);
    if (line.empty() || line.starts_with('#')) continue;
    const std::string_view whole = line;
    const std::string keyword = lower_case(take_word(line));
    if (!std::exchange(begun, true) && keyword != "isosweep-history") break;
    const auto id = parse_integer<std::int64_t>(line);
    if (replay != nullptr) {
      replay->append(whole).push_back('\n');
      if (keyword == "end") replay = nullptr;
    } else if (parts.total) {
      throw FormatError("file_error.history.line", {{"line", number}});
    } else if (keyword == "replay" && id && !parts.replays.contains(*id)) {
      replay = &parts.replays[*id];
    } else if (keyword == "total" && id) {
      parts.total = static_cast<std::size_t>(*id);
    } else {
      parts.list += whole;
    }
  }
  if (trimmed(parts.list).empty()) throw FormatError("file_error.history.not_one");
  return parts;
}

std::string checked_replay(const Games& games, std::int64_t id, const std::string& text) {
  const auto game = std::find_if(games.begin(), games.end(), [id](const GameRecord& each) { return each.id == id; });
  try {
    const game::Replay replay = formats::read_replay(text);
    if (game == games.end() || replay.rules.size != game->size || game->size.tiles() > max_tiles_with_replay)
      throw FormatError("file_error.history.stray_replay");
    formats::verify_replay(replay);
    return formats::write_replay(replay);
  } catch (const FormatError& error) {
    throw FormatError("file_error.history.replay", {{"game", id}, {"reason", error.reason()}});
  }
}

}  // namespace

Export load_export(const storage::Storage& storage) {
  Export history{load_history(storage).games};
  for (const GameRecord& game : history.games) {
    if (game.replay_bytes == 0 || !storage.contains(replay_file_of(game))) continue;
    try {
      history.replays[game.id] =
          checked_replay(history.games, game.id, storage.read(replay_file_of(game), formats::max_replay_bytes));
    } catch (const FormatError&) {
      // One damaged replay would have the whole file refused.
      continue;
    }
  }
  return history;
}

std::string write_export(const Export& history) {
  std::string text = write_history(history.games);
  for (const auto& [id, replay] : history.replays)
    text.append("replay ").append(std::to_string(id)).append("\n").append(replay);
  return text + "total " + std::to_string(history.games.size()) + '\n';
}

Export read_export(std::string_view bytes) {
  ExportParts parts = split_export(decode_text(bytes));
  History list = read_history(parts.list);
  if (list.damaged_line != 0) throw FormatError("file_error.history.line", {{"line", list.damaged_line}});
  if (parts.total != list.games.size()) throw FormatError("file_error.history.cut_short");
  if (list.games.size() > max_games) throw FormatError("file_error.history.too_many", {{"most", max_games}});
  for (auto& [id, replay] : parts.replays) replay = checked_replay(list.games, id, replay);
  return {std::move(list.games), std::move(parts.replays)};
}

}  // namespace isosweep::history
