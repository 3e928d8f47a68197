#include <algorithm>

#include "common/formats/board_readers.hpp"
#include "common/formats/format_error.hpp"
#include "common/text/ascii.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::formats {
namespace {

std::string save_key(const Line& line) { return lower_case(trimmed(line.text.substr(0, line.text.find(':')))); }

// A line is KEY:LENGTH:VALUE.
std::string_view save_value(const Line& line) {
  const std::size_t colon = line.text.find(':');
  std::string_view rest = colon == std::string_view::npos ? "" : line.text.substr(colon + 1);
  const auto length = take_integer<std::size_t>(rest);
  if (!length || !rest.starts_with(':') || rest.size() - 1 != *length) {
    throw FormatError("file_error.save.damaged", {{"line", line.number}});
  }
  return rest.substr(1);
}

void require_mines(const Line& line) {
  const std::string_view game = save_value(line);
  if (lower_case(game) == "mines") return;
  const bool printable =
      game.size() <= 24 && std::all_of(game.begin(), game.end(), [](char c) { return c >= ' ' && c <= '~'; });
  throw FormatError(
      "file_error.save.other_game",
      {printable ? PhraseArgument("game", game) : PhraseArgument("game", Phrase{"file_error.save.another_puzzle"})});
}

}  // namespace

bool resembles_tatham_save(std::string_view text) {
  const auto first = LineReader(text).next();
  return first && lower_case(first->text.substr(0, 9)) == "savefile:";
}

BoardFile read_tatham_save(std::string_view text) {
  std::string_view parameters;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    const std::string key = save_key(*line);
    if (key == "game") require_mines(*line);
    // PARAMS are those chosen for the next game, and CPARAMS those of this one.
    if (key == "cparams" || (key == "params" && parameters.empty())) parameters = save_value(*line);
    if (key != "desc") continue;
    if (parameters.empty()) throw FormatError("file_error.save.no_parameters", {{"line", line->number}});
    const std::string description = lower_case(save_value(*line));
    if (description.starts_with('r')) {
      throw FormatError("file_error.save.unplayed");
    }
    return read_tatham_id(std::string(parameters) + ':' + description);
  }
  throw FormatError("file_error.save.cut");
}

}  // namespace isosweep::formats
