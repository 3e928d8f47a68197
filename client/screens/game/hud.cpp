#include "client/screens/game/hud.hpp"

#include "client/screens/game/bridge.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/result_panel.hpp"

namespace isosweep::screens {

Hud::Hud(Context& context, session::Session& session, BoardPane& pane, ReplayFetch& replays, HudState& state)
    : context_(context),
      session_(session),
      pane_(pane),
      replays_(replays),
      state_(state),
      root_(context.window.page().append("div", {.id = "game", .classes = {"hud"}})),
      top_(root_.append("div", {.classes = {"hud-top"}})),
      middle_(root_.append("div", {.classes = {"hud-middle"}})),
      side_(middle_.append("div", {.classes = {"hud-side"}})),
      bottom_(root_.append("div", {.classes = {"hud-bottom"}})),
      status_(context, top_),
      toolbar_(append_toolbar()),
      banner_(context, side_, session, pane),
      scoreboard_(context, middle_, session.replica(), pane.camera(),
                  [this] { open_players(context_, session_, pane_.camera()); }),
      chat_(context, bottom_, session, pane),
      map_(bottom_, pane) {
  update(context.window.now());
}

void Hud::update(Clock::time_point now) {
  const world::Replica& replica = session_.replica();
  status_.show(replica.game(), replica.elapsed(now));
  hint_button_.set_hidden(!replica.room().hints || session_.spectating());
  marker_button_.set_checked(state_.marking);
  banner_.update(now, state_.marking);
  scoreboard_.update();
  chat_.update(now);
  map_.update();
  update_result();
  // The scoreboard grows as friends arrive. The board makes way for it, but never under someone who is playing.
  const std::pair company(replica.game().id, replica.player_count());
  if (replica.game().phase != Phase::playing && std::exchange(arranged_for_, company) != company) arrange();
}

bool Hud::handle_key(const ui::Input& input) {
  const std::optional<Action> action = action_of(input, context_.window.document().keyboard());
  if (!action || input.repeat) return false;
  switch (*action) {
    case Action::chat:
      chat_.open();
      break;
    case Action::back:
      go_back();
      break;
    case Action::hint:
      ask_hint();
      break;
    case Action::marker:
      place_marker(pane_.attention());
      break;
    case Action::new_game:
      open_new_game(context_, session_);
      break;
    case Action::players:
      open_players(context_, session_, pane_.camera());
      break;
    case Action::result:
      state_.result = state_.result ? std::nullopt : session_.replica().result();
      break;
    case Action::help:
      open_controls(context_);
      break;
    default:
      return false;
  }
  return true;
}

void Hud::arrange() {
  context_.window.document().refresh();
  view::ScreenRect stage = to_view(root_.placement().content);
  if (result_) {
    const ui::Rect taken = result_->box().grown(0.5F * context_.window.document().rem());
    const double right = stage.x + stage.width;
    const double bottom = stage.height > stage.width ? bottom_.box().y : stage.y + stage.height;
    stage = stage.height > stage.width ? view::ScreenRect{stage.x, taken.bottom(), stage.width, bottom - taken.bottom()}
                                       : view::ScreenRect{taken.right(), stage.y, right - taken.right(), stage.height};
    // With a large interface in a small window there is no room to share.
    if (std::min(stage.width, stage.height) < 6 * context_.window.document().rem())
      stage = to_view(root_.placement().content);
  }
  pane_.arrange(stage, {&status_.element(), &toolbar_, &banner_.element(), &scoreboard_.element(), &chat_.field(),
                        &map_.element()});
}

void Hud::place_marker(TilePos tile) {
  state_.marking = false;
  session_.ask(proto::Marker{tile}, {}, session_.replica().game().id);
}

ui::Element& Hud::append_toolbar() {
  auto& bar = top_.append("div", {.id = "toolbar", .classes = {"plate", "tools"}});
  const auto add = [&](const std::string& id, const char* icon, std::function<void()> action) {
    auto& button = bar.append("button", {.id = id, .classes = {"tool", "labelled"}, .icon = icon});
    button.append("span", {.text = context_.tr("game.tool." + id)});
    button.on(ui::Event::click, std::move(action));
  };
  add("hint", "bulb", [this] { ask_hint(); });
  add("marker", "pin", [this] { state_.marking = !state_.marking; });
  if (!session_.room().invitation().empty()) add("invite", "copy", [this] { copy_invitation(context_, session_); });
  add("new", "plus", [this] { open_new_game(context_, session_); });
  add("help", "help", [this] { open_controls(context_); });
  add("menu", "menu", [this] { open_game_menu(context_, session_); });
  return bar;
}

void Hud::update_result() {
  const bool changed = state_.result != result_shown_;
  if (changed) {
    result_shown_ = state_.result;
    if (result_) std::exchange(result_, nullptr)->remove();
    root_.set_class("with-result", state_.result.has_value());
  }
  if (changed && state_.result) {
    const auto fetch = [this, game = state_.result->game](ReplayFetch::Purpose purpose) {
      return [this, game, purpose] { replays_.start(game, purpose); };
    };
    result_ = &append_result(context_, side_, session_.replica(), *state_.result,
                             {[this] { state_.result.reset(); }, [this] { play_again(); },
                              fetch(ReplayFetch::Purpose::watch), fetch(ReplayFetch::Purpose::save)});
  }
  if (result_) {
    const bool moved_on = !is_over(session_.replica().game().phase);
    result_->get("#play-again").set_text(context_.tr(moved_on ? "game.result.join_next" : "game.result.again"));
    result_->get("#play-again").set_hidden(!moved_on && session_.spectating());
    result_->set_class("busy", replays_.busy());
  }
  if (changed && !root_.hidden()) arrange();
}

void Hud::ask_hint() { session_.ask(proto::Hint{pane_.attention()}, {}, session_.replica().game().id); }

// If a teammate was quicker, the request is stale and their game stands.
void Hud::play_again() {
  state_.result.reset();
  const proto::GameInfo& game = session_.replica().game();
  if (!is_over(game.phase)) return;
  session_.ask(proto::NewGame{{game.rules}}, {}, game.id);
}

void Hud::go_back() {
  if (std::exchange(state_.marking, false)) return;
  if (session_.replica().hint()) return session_.replica().dismiss_hint();
  if (state_.result) return state_.result.reset();
  open_game_menu(context_, session_);
}

}  // namespace isosweep::screens
