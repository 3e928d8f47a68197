#include "client/screens/coaching/study_screen.hpp"

#include "client/screens/game/bridge.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {

game::Action action_for(world::Move move) {
  using enum game::Action;
  return std::array{reveal, chord, flag, unflag}.at(static_cast<std::size_t>(move.kind));
}

void show_still(world::Replica& replica, GameId id, const Rules& rules, const VisibleArea& area,
                Clock::time_point now) {
  proto::GameInfo game{.id = id, .rules = rules, .phase = Phase::playing};
  if (replica.game().id != id) replica.apply(proto::Welcome{.game = game}, now);
  proto::Patch patch{area.rect(), ""};
  for_each_tile(area.rect(), [&](TilePos tile) {
    patch.cells += to_symbol(area[tile]);
    game.revealed += is_number(area[tile]) ? 1 : 0;
    game.flags += area[tile] == Cell::flagged ? 1 : 0;
  });
  replica.apply(proto::Update{.game = proto::difference(replica.game(), game), .tiles = {patch}}, now);
}

StudyScreen::StudyScreen(Context& context, std::shared_ptr<world::Replica> replica, Options options)
    : context_(context), options_(options), replica_(std::move(replica)), pane_(context, *replica_) {
  build();
}

void StudyScreen::build() {
  root_ = &context_.window.page().append("div", {.id = "study", .classes = {"hud"}});
  auto& top = root_->append("div", {.classes = {"hud-top"}});
  if (options_.is_game) {
    status_.emplace(context_, top);
  } else {
    top.append("p", {.id = "study-caption", .classes = {"plate"}, .text = caption_});
  }
  auto& tools = top.append("div", {.classes = {"plate", "tools"}});
  if (options_.playable) {
    auto& flags =
        tools.append("button", {.id = "tap-flags", .classes = {"tool"}, .icon = "flag", .checked = tap_flags_});
    flags.on(ui::Event::click, [this, &flags] { flags.set_checked(tap_flags_ = !tap_flags_); });
    append_button(tools,
                  {.id = "hint", .classes = {"tool", "worded"}, .icon = "bulb", .text = context_.tr("game.tool.hint")},
                  [this] { ask_hint(); });
  }
  append_button(tools, {.id = "close-study", .classes = {"tool", "worded"}, .text = context_.tr(options_.way_out)},
                [this] { context_.navigator.back(); });
  auto& middle = root_->append("div", {.id = "study-middle"});
  coach_.emplace(context_, middle.append("div", {.id = "study-side"}), pane_, options_.links);
  middle.append("div", {.id = "study-stage"});
}

void StudyScreen::resize(ui::Size size) {
  if (root_->hidden()) return;
  root_->set_class("upright", size.height > size.width);
  context_.window.document().refresh();
  const bool is_roomy = options_.is_game && !context_.window.document().compact();
  pane_.arrange(to_view(root_->get(is_roomy ? "#study-middle" : "#study-stage").box()), {&coach_->element()});
}

void StudyScreen::update(Clock::time_point now) {
  if (root_->hidden()) return;
  pane_.update(now);
  // A learner needs to see the numbers that are finished too.
  pane_.set_bare(!options_.is_game);
  act(pane_.poll(stance()));
}

void StudyScreen::handle(const ui::Input& input) {
  const auto action =
      input.kind == ui::InputKind::key_down && !input.repeat ? action_of(context_, input) : std::nullopt;
  if (action == Action::back) return context_.navigator.back();
  if (action == Action::hint) return ask_hint();
  act(pane_.handle(input, stance()));
}

void StudyScreen::appearance_changed() {
  pane_.load_theme();
  Coaching said = coach_->shown();
  const bool covered = root_->hidden();
  root_->remove();
  build();
  coach_->show(std::move(said));
  root_->set_hidden(covered);
  resize(context_.window.document().size());
}

void StudyScreen::set_covered(bool covered) {
  pane_.handle({.kind = ui::InputKind::focus_lost});
  root_->set_hidden(covered);
}

void StudyScreen::set_caption(const std::string& text) { root_->get("#study-caption").set_text(caption_ = text); }

void StudyScreen::ask_hint() {
  if (!coach_->advance()) give_hint();
}

void StudyScreen::act(const view::Intent& intent) {
  if (const auto* all = std::get_if<view::FlagAll>(&intent)) {
    for (const TilePos tile : all->tiles) play({world::Move::Kind::flag, tile});
  }
  if (const auto* move = std::get_if<world::Move>(&intent); move != nullptr && !coach_->stops(*move)) play(*move);
}

}  // namespace isosweep::screens
