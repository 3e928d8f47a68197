#include "client/screens/game/hud.hpp"

#include "client/screens/game/bridge.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/options/color_choice.hpp"
#include "client/screens/game/result_panel.hpp"

namespace isosweep::screens {

Hud::Hud(Context& context, session::Session& session, BoardPane& pane, GameController& controller, HudState& state)
    : context_(context),
      session_(session),
      pane_(pane),
      controller_(controller),
      state_(state),
      root_(context.window.page().append("div", {.id = "game", .classes = {"hud"}})),
      top_(root_.append("div", {.classes = {"hud-top"}})),
      middle_(root_.append("div", {.classes = {"hud-middle"}})),
      side_(middle_.append("div", {.classes = {"hud-side"}})),
      lead_(side_.append("div", {.id = "lead", .classes = {"plate"}, .hidden = true})),
      bottom_(root_.append("div", {.classes = {"hud-bottom"}})),
      status_(context, top_),
      banner_(context, side_, session, pane, [this] { show_last_result(); }),
      coach_(context, side_, pane),
      scoreboard_(
          context, middle_, session.replica(), pane.camera(),
          [this] { open_players(context_, session_, pane_.camera()); },
          [this] { open_color_choice(context_, session_); }),
      modes_(make_mode_panels(
          {context, controller, session, pane, root_, middle_, side_, lead_, state.tool, state.dismissed_card})),
      shown_mode_(session.replica().game().rules.mode),
      chat_(context, bottom_, session, pane),
      map_(bottom_, pane) {
  context.window.document().root().set_class("solo", session.room().solo());
  place_toolbar();
  update(context.window.now());
}

Hud::~Hud() {
  context_.window.document().root().set_class("solo", false);
  root_.remove();
}

void Hud::update(Clock::time_point now) {
  const world::Replica& replica = session_.replica();
  status_.show(replica, replica.elapsed(now), mode().rank());
  update_toolbar();
  root_.set_class("with-map", state_.map_open);
  root_.set_class("alone", replica.player_count() == 1);
  if (const ReboundKeys& keys = context_.preferences.get().keys; labelled_keys_ != keys) {
    labelled_keys_ = keys;
    chat_.set_key(keymap_of(context_).label(Action::chat));
  }
  banner_.update(now, mode(), state_.tool ? state_.tool->prompt : BannerMessage{},
                 has_last_result() && !state_.result.is_open(), state_.hits.news());
  update_hint();
  scoreboard_.update();
  map_.update();
  const bool card_changed = update_mode(now);
  root_.set_class("with-card", mode().card() != nullptr);
  root_.set_class("with-result", state_.result.shown(now) || mode().card());
  update_result(now);
  if (card_changed && !root_.hidden()) arrange();
  // After the panels that leave it less room, so that no frame shows half a line.
  chat_.update(now);
  const std::pair layout(context_.window.document().touch(), state_.map_open);
  if (std::exchange(laid_out_for_, layout) != layout) arrange();
  // The scoreboard grows as friends arrive. The board makes way for it, but never under someone who is playing.
  const std::pair company(replica.game().id, replica.player_count());
  if (replica.game().phase != Phase::playing && std::exchange(arranged_for_, company) != company) arrange();
}

void Hud::update_hint() {
  constexpr int reach = 16;
  world::Replica& replica = session_.replica();
  if (const auto& hint = replica.hint(); hint != hint_shown_) {
    hint_shown_ = hint;
    if (!hint) return coach_.show({});
    VisibleArea area = replica.area(intersection(rect_of(hint->tile).grown(reach), replica.game().size().rect()));
    if (hint->trusts_flags)
      area = solver::trusting_flags({.board = replica.game().size(), .area = std::move(area)}).area;
    const solver::Hint given{hint->tile,       hint->advice,      hint->reason, hint->proof,
                             hint->refutation, hint->mine_chance, hint->exact};
    Coaching coaching = coaching_for_hint(teaching::argument_of(area, given), [&replica] { replica.dismiss_hint(); });
    if (hint->trusts_flags) coaching.text = context_.tr("lanterns.trusts_flags");
    coach_.show(std::move(coaching));
  }
  coach_.element().set_class("shy", pane_.is_in_the_way(coach_.element()));
}

bool Hud::update_mode(Clock::time_point now) {
  const Mode before = std::exchange(shown_mode_, session_.replica().game().rules.mode);
  if (before != shown_mode_) modes_.at(static_cast<std::size_t>(before))->hide();
  return (!state_.result.held_back(now) && mode().update(now)) || before != shown_mode_;
}

bool Hud::handle_key(const ui::Input& input) {
  const std::optional<Action> action = action_of(context_, input);
  if (!action || input.repeat) return false;
  switch (*action) {
    case Action::reveal:
      if (!state_.result.is_open()) return false;
      state_.result.note_press(context_.window.now());
      if (state_.result.shown(context_.window.now())) play_again();
      break;
    case Action::restart:
      state_.result.close();
      screens::play_again(context_, session_);
      break;
    case Action::chat:
      if (!session_.room().solo()) chat_.open();
      break;
    case Action::back:
      go_back();
      break;
    case Action::hint:
      ask_hint();
      break;
    case Action::marker:
      point_at(pane_.attention());
      break;
    case Action::new_game:
      open_new_game(context_, session_, state_.guesses);
      break;
    case Action::players:
      controller_.can_pause() ? controller_.pause() : open_players(context_, session_, pane_.camera());
      break;
    case Action::result:
      if (!mode().has_result_panel()) return mode().dismiss_card() || mode().restore_card();
      state_.result.shown(context_.window.now()) ? state_.result.close() : show_last_result();
      break;
    case Action::help:
      open_controls(context_);
      break;
    default:
      return mode().handle(*action);
  }
  return true;
}

void Hud::arrange() {
  ui::Document& document = context_.window.document();
  const bool upright = document.size().height > document.size().width;
  root_.set_class("sideways", !upright);
  place_toolbar();
  document.refresh();
  view::ScreenRect open = to_view(root_.placement().content);
  // A small screen has its bars along two sides, where a large one has panels in the corners.
  if (document.compact() && upright) {
    const double top = status_.element().box().bottom() + 0.3 * document.rem();
    open = {open.x, top, open.width, toolbar_->box().y - 0.3 * document.rem() - top};
  }
  view::ScreenRect stage = open;
  if (const ui::Element* card = result_ ? result_ : mode().card()) {
    const ui::Rect taken = card->box().grown(0.5F * document.rem());
    stage = upright ? view::ScreenRect{open.x, taken.bottom(), open.width, bottom_.box().y - taken.bottom()}
                    : view::ScreenRect{taken.right(), open.y, open.right() - taken.right(), open.height};
    // With a large interface in a small window there is no room to share.
    if (std::min(stage.width, stage.height) < 6 * document.rem()) stage = open;
  }
  std::vector<const ui::Element*> panels{&status_.element(), toolbar_,        &scoreboard_.element(),
                                         &chat_.field(),     &map_.element(), &lead_};
  if (const ui::Element* standings = mode().standings()) panels.push_back(standings);
  // There the board is too small to make way for a line that soon goes.
  if (!document.compact()) panels.insert(panels.end(), {&banner_.element(), &coach_.element()});
  pane_.arrange(stage, std::move(panels));
}

void Hud::show(TilePos tile) {
  context_.window.document().refresh();
  pane_.show(tile, hint_shown_ ? &coach_.element() : result_ ? result_ : &banner_.element());
}

void Hud::toggle_marker() {
  if (const auto held = std::exchange(state_.tool, std::nullopt); held && !held->use) return;
  const bool touch = context_.window.document().touch();
  state_.tool = {{"marking", "pin", context_.tr(touch ? "game.banner.marking.touch" : "game.banner.marking")}, {}};
}

void Hud::point_at(TilePos tile) {
  if (const auto held = std::exchange(state_.tool, std::nullopt); held && held->use) return held->use(tile);
  if (!session_.room().solo()) session_.ask(proto::Marker{tile}, {}, session_.replica().game().id);
}

// On a small screen it is where the thumbs are.
void Hud::place_toolbar() {
  ui::Element& parent = context_.window.document().compact() ? root_ : top_;
  if (toolbar_ && toolbar_->parent() == &parent) return;
  if (toolbar_) toolbar_->remove();
  toolbar_ = &parent.append("div", {.id = "toolbar", .classes = {"plate", "tools"}});
  const auto add = [&](const std::string& id, const char* icon, std::function<void()> action) {
    auto& button = toolbar_->append("button", {.id = id, .classes = {"tool", "labelled"}, .icon = icon});
    button.append("span", {.text = context_.tr("game.tool." + id)});
    button.on(ui::Event::click, std::move(action));
  };
  add("tap-flags", "flag", [this] { state_.tap_flags = !state_.tap_flags; });
  add("hint", "bulb", [this] { ask_hint(); });
  if (session_.room().solo()) {
    add("pause-game", "pause", [this] { controller_.pause(); });
  } else {
    add("marker", "pin", [this] { toggle_marker(); });
    add("open-chat", "chat", [this] { toggle_chat(); });
  }
  add("open-map", "map", [this] { state_.map_open = !state_.map_open; });
  if (!session_.room().invitation().empty())
    add("invite", "copy", [this] {
      open_invite(context_, session_);
      copy_invitation(context_, session_);
    });
  add("new", "plus", [this] { open_new_game(context_, session_, state_.guesses); });
  add("help", "help", [this] { open_controls(context_); });
  add("menu", "menu", [this] { open_menu(); });
  update_toolbar();
}

void Hud::update_toolbar() {
  for (const auto& button : toolbar_->children()) {
    const std::string& id = button->id();
    if (id == "hint")
      button->set_hidden(!session_.replica().room().options.hints || session_.spectating() ||
                         !session_.replica().game().rules.traits().hints);
    if (id == "pause-game") button->set_disabled(!controller_.can_pause());
    if (id == "tap-flags") button->set_hidden(session_.spectating());
    button->set_checked((id == "tap-flags" && state_.tap_flags) ||
                        (id == "marker" && state_.tool && !state_.tool->use) || (id == "open-map" && state_.map_open) ||
                        (id == "open-chat" && chat_.is_open()));
  }
}

void Hud::toggle_chat() {
  state_.map_open = false;
  if (chat_.is_open()) return context_.window.document().set_focus(nullptr);
  chat_.open();
}

void Hud::update_result(Clock::time_point now) {
  const proto::Result* wanted = state_.result.shown(now);
  const bool changed = wanted ? result_shown_ != *wanted : result_shown_.has_value();
  if (changed) {
    result_shown_ = wanted ? std::optional(*wanted) : std::nullopt;
    if (result_) std::exchange(result_, nullptr)->remove();
  }
  if (changed && wanted) {
    result_mode_ = &finished_mode();
    result_ = &append_result(context_, side_, controller_, *result_mode_, *wanted,
                             {[this] { state_.result.close(); }, [this] { play_again(); }});
  }
  if (wanted) refresh_result(context_, *result_, controller_, *result_mode_, *wanted);
  if (!changed || root_.hidden()) return;
  arrange();
  // The panel has taken some of the board's room.
  if (wanted && state_.fatal_mine && state_.fatal_mine->first == session_.replica().game().id)
    show(state_.fatal_mine->second);
}

bool Hud::has_last_result() const {
  const auto& result = session_.replica().result();
  return result && result->game == controller_.finished_game().id && finished_mode().has_result_panel() &&
         mode().has_result_panel();
}

void Hud::show_last_result() {
  if (has_last_result()) state_.result.open(*session_.replica().result());
}

// The menu may outlive this HUD.
void Hud::open_menu() {
  GameMenuActions actions{
      [&context = context_, &session = session_, &state = state_] { open_new_game(context, session, state.guesses); }};
  actions.of_mode = mode().menu_actions();
  if (has_last_result() && !state_.result.is_open())
    actions.show_result = [&state = state_, &replica = session_.replica()] { state.result.open(*replica.result()); };
  open_game_menu(context_, controller_, pane_.camera(), actions);
}

void Hud::ask_hint() {
  if (const ModeTraits& traits = session_.replica().game().rules.traits(); !traits.hints)
    return context_.window.notify(context_.tr(std::string(traits.name) + ".no_hints"));
  if (!coach_.advance()) session_.ask(proto::Hint{pane_.attention()}, {}, session_.replica().game().id);
}

// If a teammate was quicker, the request is stale and their game stands.
void Hud::play_again() {
  state_.result.close();
  if (is_over(session_.replica().game().phase)) screens::play_again(context_, session_);
}

void Hud::go_back() {
  if (std::exchange(state_.tool, std::nullopt)) return;
  if (session_.replica().hint()) return session_.replica().dismiss_hint();
  if (state_.result.is_open()) return state_.result.close();
  if (mode().dismiss_card() || std::exchange(state_.map_open, false)) return;
  open_menu();
}

}  // namespace isosweep::screens
