#include "client/screens/modes/mode_choice.hpp"

#include "client/screens/dialogs.hpp"
#include "common/board/presets.hpp"
#include "proto/codec.hpp"

namespace isosweep::screens {

struct ModeChoice::State {
  const Context& context;
  ui::Element& form;
  proto::Features features;
  GameKind kind;
  bool picked = false;

  [[nodiscard]] bool has(std::string_view feature) const { return proto::has_feature(features, feature); }

  void show() const {
    const std::string chosen(kind.daily ? "daily" : proto::name_of(kind.mode));
    for (const std::string name : {"classic", "expedition", "race", "daily"}) {
      form.set_class("kind-" + name, name == chosen);
      if (ui::Element* button = form.query("#mode-" + name)) button->set_checked(name == chosen);
    }
    if (ui::Element* about = form.query("#mode-about")) about->set_text(context.tr("mode." + chosen + ".about"));
    if (ui::Element* about = form.query("#level-about"))
      about->set_text(context.tr("level." + std::string(name_of(kind.logic)) + ".about"));
  }
};

ModeChoice::ModeChoice(const Context& context, ui::Element& form, proto::Features features, GameKind first)
    : state_(std::make_shared<State>(State{context, form, std::move(features), first})) {}

void ModeChoice::append_modes(ui::Element& parent) const {
  std::vector<Choice> choices;
  std::vector<GameKind> kinds;
  const auto offer = [&](const std::string& name, GameKind offered) {
    if (!choices.empty() && !state_->has(name)) return;
    choices.push_back({"mode-" + name, state_->context.tr("mode." + name)});
    kinds.push_back(offered);
  };
  offer("classic", {});
  offer(std::string(proto::feature::expedition), {.mode = Mode::expedition});
  offer(std::string(proto::feature::race), {.mode = Mode::race});
  offer(std::string(proto::feature::daily), {.daily = true});
  if (choices.size() == 1) return;
  auto& block = parent.append("div", {.id = "modes", .classes = {"option"}});
  append_choices(block, choices, 0, [state = state_, kinds](std::size_t index) {
    state->kind = {kinds[index].mode, state->kind.logic, kinds[index].daily};
    state->picked = true;
    state->show();
  });
  block.append("small", {.id = "mode-about"});
  state_->show();
}

void ModeChoice::append_levels(ui::Element& parent) const {
  if (!state_->has(proto::feature::logic)) return;
  std::vector<Choice> choices;
  choices.reserve(logic_names.size());
  for (const std::string_view name : logic_names)
    choices.push_back({"level-" + std::string(name), state_->context.tr("level." + std::string(name))});
  auto& block = parent.append("div", {.id = "levels", .classes = {"option", "not-daily"}});
  block.append("label", {.id = "level-about"});
  append_choices(block, choices, static_cast<std::size_t>(state_->kind.logic), [state = state_](std::size_t index) {
    state->kind.logic = static_cast<Logic>(index);
    state->show();
  });
  state_->show();
}

void ModeChoice::suit_board(int tiles) const {
  constexpr int party_tiles = presets[3].size.tiles();
  static_assert(presets[3].name == "party");
  Mode& mode = state_->kind.mode;
  if (state_->picked || (mode == Mode::race && tiles <= max_race_tiles)) return;
  mode = tiles >= party_tiles && state_->has(proto::feature::expedition) ? Mode::expedition : Mode::classic;
  state_->show();
}

GameKind ModeChoice::kind() const { return state_->kind; }

std::string size_problem(const Context& context, const Rules& rules) {
  const int tiles = rules.size.tiles();
  if (rules.mode == Mode::race && tiles > max_race_tiles)
    return context.tr("mode.race.too_large", {{"most", max_race_tiles}, {"tiles", tiles}});
  if (rules.logic == Logic::hard && tiles > max_hard_tiles)
    return context.tr("level.hard.too_large", {{"most", max_hard_tiles}, {"tiles", tiles}});
  return {};
}

}  // namespace isosweep::screens
