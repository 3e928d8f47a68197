#include "client/screens/modes/mode_choice.hpp"

#include "client/screens/dialogs.hpp"

namespace isosweep::screens {

struct ModeChoice::State {
  // A control, and why it cannot be used now; empty if it can.
  struct Option {
    std::string id;
    std::function<std::string(const State&)> problem;
  };

  struct Group {
    ui::Element* reasons;
    std::vector<Option> options;
  };

  const Context& context;
  ui::Element& form;
  GameKind chosen;
  bool mode_chosen = false;
  bool large_preset = false;
  BoardChoice board{};
  std::vector<Group> groups{};

  // The default gives way to any choice that rules it out.
  [[nodiscard]] GameKind kind() const {
    GameKind result = chosen;
    const bool ruled_out = mode_chosen || chosen.daily || board.file || chosen.guesses == Guesses::allowed;
    if (large_preset && !ruled_out) result.mode = Mode::expedition;
    return result;
  }

  void add_group(ui::Element& parent, std::string id, std::vector<Option> options) {
    groups.push_back({&parent.append("small", {.id = std::move(id), .classes = {"reasons"}}), std::move(options)});
    show();
  }

  void change() const {
    show();
    form.emit(ui::Event::change);
  }

  void show() const {
    const GameKind now = kind();
    const std::string chosen_mode(traits_of(now.mode).name);
    for (const ModeTraits& traits : mode_table) {
      const std::string name(traits.name);
      form.set_class("kind-" + name, name == chosen_mode);
      if (ui::Element* button = form.query("#mode-" + name)) button->set_checked(name == chosen_mode);
    }
    form.set_class("kind-daily", now.daily);
    form.set_class("guessing", !board.file && !is_no_guess(now, board));
    if (ui::Element* about = form.query("#mode-about"))
      about->set_text(context.tr("mode." + (now.daily ? "daily" : chosen_mode) + ".about"));
    if (ui::Element* about = form.query("#level-about"))
      about->set_text(context.tr("level." + std::string(name_of(now.logic)) + ".about"));
    for (const Group& group : groups) show_reasons(group);
  }

  // What is wrong with the present choice is for the form to say, beside its button.
  void show_reasons(const Group& group) const {
    const std::string said = kind_problem(context, kind(), board);
    std::string reasons;
    for (const Option& option : group.options) {
      ui::Element* control = form.query('#' + option.id);
      if (control == nullptr) continue;
      const std::string problem = option.problem(*this);
      control->set_disabled(!problem.empty() && !control->checked());
      if ((said + reasons).find(problem) == std::string::npos) reasons += (reasons.empty() ? "" : " ") + problem;
    }
    group.reasons->set_hidden(reasons.empty());
    group.reasons->set_text(std::move(reasons));
  }

  // For the options that apply only to a board that the server makes.
  [[nodiscard]] std::string logic_problem(Logic logic, Guesses guesses) const {
    if (board.file) return context.tr("level.not_for_files");
    return level_problem(context, {kind().mode, logic, chosen.daily, guesses}, board);
  }
};

ModeChoice::ModeChoice(const Context& context, ui::Element& form, GameKind first, bool mode_chosen)
    : state_(std::make_shared<State>(State{context, form, first, mode_chosen})) {}

void ModeChoice::append_modes(ui::Element& parent) const {
  std::vector<Choice> choices;
  std::vector<State::Option> options;
  for (const ModeTraits& traits : mode_table) {
    const auto mode = static_cast<Mode>(choices.size());
    choices.push_back({"mode-" + std::string(traits.name), state_->context.tr("mode." + std::string(traits.name))});
    options.push_back({choices.back().id, [mode](const State& state) {
                         return mode_problem(state.context, {.mode = mode, .daily = state.chosen.daily}, state.board);
                       }});
  }
  auto& block = parent.append("div", {.id = "modes", .classes = {"option"}});
  auto& row = block.append("div", {.classes = {"modes-and-daily"}});
  append_choices(row, choices, 0, [state = state_](std::size_t index) {
    state->chosen.mode = static_cast<Mode>(index);
    state->mode_chosen = true;
    state->change();
  });
  auto& daily = row.append("toggle", {.id = "mode-daily", .text = state_->context.tr("mode.daily")});
  daily.on(ui::Event::change, [state = state_, &daily] {
    state->chosen.daily = daily.checked();
    state->show();
  });
  options.push_back({daily.id(), [](const State& state) {
                       return mode_problem(state.context, {.mode = state.chosen.mode, .daily = true}, state.board);
                     }});
  block.append("small", {.id = "mode-about"});
  state_->add_group(block, "mode-reasons", std::move(options));
}

void ModeChoice::append_guesses(ui::Element& parent) const {
  const Context& context = state_->context;
  const std::vector<Choice> choices{{"no-guess-on", context.tr("game.new.always")},
                                    {"no-guess-auto", context.tr("game.new.auto")},
                                    {"no-guess-off", context.tr("game.off")}};
  std::vector<State::Option> options;
  options.reserve(choices.size());
  for (std::size_t index = 0; index < choices.size(); ++index) {
    options.push_back({choices[index].id, [index](const State& state) {
                         return state.logic_problem(Logic::normal, static_cast<Guesses>(index));
                       }});
  }
  auto& block = parent.append("div", {.classes = {"option", "not-expedition"}});
  block.append("label", {.text = context.tr("game.new.no_guess")});
  append_choices(block, choices, static_cast<std::size_t>(state_->chosen.guesses), [state = state_](std::size_t index) {
    state->chosen.guesses = static_cast<Guesses>(index);
    state->change();
  });
  block.append("small", {.id = "may-need-guesses", .text = context.tr("game.banner.guesses")});
  state_->add_group(block, "guess-reasons", std::move(options));
}

void ModeChoice::append_levels(ui::Element& parent) const {
  std::vector<Choice> choices;
  std::vector<State::Option> options;
  for (const std::string_view name : logic_names) {
    const auto logic = static_cast<Logic>(choices.size());
    choices.push_back({"level-" + std::string(name), state_->context.tr("level." + std::string(name))});
    options.push_back(
        {choices.back().id, [logic](const State& state) { return state.logic_problem(logic, state.chosen.guesses); }});
  }
  auto& block = parent.append("div", {.id = "levels", .classes = {"option", "not-daily"}});
  block.append("label", {.id = "level-about"});
  append_choices(block, choices, static_cast<std::size_t>(state_->chosen.logic), [state = state_](std::size_t index) {
    state->chosen.logic = static_cast<Logic>(index);
    state->change();
  });
  state_->add_group(block, "level-reasons", std::move(options));
}

void ModeChoice::restrict_presets(ui::Element& parent, const std::string& id_prefix) const {
  std::vector<State::Option> options;
  options.reserve(presets.size());
  for (const Preset& preset : presets) {
    options.push_back({id_prefix + std::string(preset.name), [&preset](const State& state) {
                         return kind_problem(state.context, state.chosen, {preset.size, preset.mines});
                       }});
  }
  state_->add_group(parent, "board-reasons", std::move(options));
}

void ModeChoice::restrict_files(ui::Element& parent, const std::string& field_id, const std::string& button_id) const {
  const auto problem = [](const State& state) { return mode_problem(state.context, state.chosen, {.file = true}); };
  state_->add_group(parent, "file-reasons", {{field_id, problem}, {button_id, problem}});
}

void ModeChoice::restrict_unlimited_lives(ui::Element& parent, const std::string& id) const {
  const auto problem = [](const State& state) {
    return mode_problem(state.context, state.chosen, {.unlimited_lives = true});
  };
  state_->add_group(parent, "lives-reasons", {{id, problem}});
}

void ModeChoice::suit_preset(const Preset& preset) const { state_->large_preset = suits_expedition(preset.size); }

void ModeChoice::set_board(const BoardChoice& board) const {
  state_->board = board;
  state_->show();
}

GameKind ModeChoice::kind() const { return state_->kind(); }

bool suits_expedition(BoardSize size) {
  static_assert(presets[3].name == "party");
  return size.tiles() >= presets[3].size.tiles();
}

}  // namespace isosweep::screens
