#include "client/screens/game/settings_form.hpp"

#include "common/text/number.hpp"

namespace isosweep::screens {
namespace {

using FormResult = std::variant<proto::Settings, FormProblem>;

// Thousands separators and spaces are allowed, because the dialog itself shows numbers with them.
std::optional<int> number_between(std::string text, int least, int most) {
  std::erase_if(text, [](char character) { return character == ',' || character == ' '; });
  return parse_integer_between(text, least, most);
}

FormProblem out_of_range(const Context& context, const std::string& field, int least, int most) {
  return {field, context.tr("game.new.bad_" + field, {{"least", least}, {"most", most}})};
}

FormResult with_board_file(const Context& context, proto::Settings settings, const formats::BoardFile& board) {
  settings.rules.size = board.layout.size();
  if (std::max(settings.rules.size.width, settings.rules.size.height) > proto::max_layout_side) {
    return FormProblem{"file", context.tr("game.new.file_too_large", {{"most", proto::max_layout_side}})};
  }
  settings.rules.mines = board.layout.mines();
  settings.layout = board.layout.rows();
  settings.start = board.start;
  return settings;
}

FormResult with_typed_board(const Context& context, proto::Settings settings, const SettingsForm& form) {
  const auto width = number_between(form.width, 1, max_board_side);
  if (!width) return out_of_range(context, "width", 1, max_board_side);
  const auto height = number_between(form.height, 1, max_board_side);
  if (!height) return out_of_range(context, "height", 1, max_board_side);
  settings.rules.size = {*width, *height};
  const auto mines = number_between(form.mines, 0, settings.rules.size.tiles() - 1);
  if (!mines) return out_of_range(context, "mines", 0, settings.rules.size.tiles() - 1);
  settings.rules.mines = *mines;
  settings.rules.no_guess = is_no_guess(form.kind, typed_board(form));
  settings.insist_on_no_guess = settings.rules.no_guess;
  if (settings.rules.no_guess) settings.rules.logic = form.kind.logic;
  return settings;
}

}  // namespace

GameKind first_kind(const Rules& rules, Guesses guesses) {
  const GameKind lenient{rules.mode, rules.logic, false, Guesses::if_unavoidable};
  if (guesses == Guesses::never && !is_no_guess(lenient, {rules.size, rules.mines})) return lenient;
  return {rules.mode, rules.logic, false, guesses};
}

BoardChoice typed_board(const SettingsForm& form) {
  const bool unlimited_lives = number_between(form.lives, 0, 0).has_value();
  const auto width = number_between(form.width, 1, max_board_side);
  const auto height = number_between(form.height, 1, max_board_side);
  const auto mines = width && height ? number_between(form.mines, 0, *width * *height - 1) : std::nullopt;
  if (!mines) return {.unlimited_lives = unlimited_lives};
  return {BoardSize{*width, *height}, *mines, false, unlimited_lives};
}

FormResult read_settings_form(const Context& context, const SettingsForm& form, int max_tiles) {
  if (form.kind.daily) return proto::Settings{.rules = {.mode = form.kind.mode}, .daily = true};
  const Mode mode = form.kind.mode;
  const int least_lives = traits_of(mode).unlimited_lives ? 0 : 1;
  const auto lives = !traits_of(mode).can_lose ? 0 : number_between(form.lives, least_lives, max_lives);
  if (!lives) return out_of_range(context, "lives", least_lives, max_lives);
  proto::Settings base;
  base.rules.mode = mode;
  base.rules.lives = *lives;
  FormResult result = !form.file ? with_typed_board(context, base, form) : with_board_file(context, base, *form.file);
  const auto* settings = std::get_if<proto::Settings>(&result);
  if (settings && settings->rules.size.tiles() > max_tiles) {
    return FormProblem{
        !form.file ? "width" : "file",
        context.tr("game.new.too_many_tiles", {{"most", max_tiles}, {"tiles", settings->rules.size.tiles()}})};
  }
  if (!settings) return result;
  const BoardChoice board{settings->rules.size, settings->rules.mines, form.file != nullptr};
  std::string problem = kind_problem(context, form.kind, board);
  if (problem.empty()) return result;
  if (mode_problem(context, form.kind, board).empty() && !is_no_guess({.guesses = Guesses::if_unavoidable}, board))
    problem += ' ' + context.tr("game.new.allow_guesses");
  return FormProblem{!form.file ? "width" : "file", std::move(problem)};
}

}  // namespace isosweep::screens
