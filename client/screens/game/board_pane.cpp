#include "client/screens/game/board_pane.hpp"

#include <locale>
#include <sstream>

#include "client/screens/game/bridge.hpp"
#include "client/screens/game/captions.hpp"
#include "client/screens/game/digits.hpp"
#include "client/view/picking.hpp"
#include "client/world/recent_changes.hpp"

namespace isosweep::screens {
namespace {

view::MouseButton mouse_button(ui::Button button) {
  if (button == ui::Button::left) return view::MouseButton::left;
  return button == ui::Button::right ? view::MouseButton::right : view::MouseButton::middle;
}

TilePos nearest_on(BoardSize board, TilePos tile) {
  return {std::clamp(tile.x, 0, board.width - 1), std::clamp(tile.y, 0, board.height - 1)};
}

}  // namespace

BoardPane::BoardPane(Context& context, world::Replica& replica)
    : context_(context), replica_(replica), updated_at_(context.window.now()) {
  load_theme();
  meet_game();
}

void BoardPane::load_theme() {
  palette_ = view::read_palette([this](const std::string& variable) { return context_.window.color(variable); });
}

void BoardPane::arrange(view::ScreenRect stage, std::vector<const ui::Element*> panels) {
  const ui::Size size = context_.window.document().size();
  panels_ = std::move(panels);
  note_panels();
  viewpoint_.resize({0, 0, size.width, size.height}, stage);
  gestures_.set_slack(0.55 * context_.window.document().rem());
}

view::Intent BoardPane::handle(const ui::Input& input, view::Stance stance) {
  const view::ScreenPoint focus = key_cursor_ ? frame().top_of(*key_cursor_) : viewpoint_.stage().centre();
  const std::optional<Action> action = action_of(input, context_.window.document().keyboard());
  if (camera_.handle(input, action, focus)) return {};
  stance.marking = stance.marking || input.control;
  return carry_out(action ? handle_action(*action, input, stance) : handle_pointer(input, stance), input);
}

void BoardPane::update(Clock::time_point now) {
  const settings::Preferences& preferences = context_.preferences.get();
  replica_.set_animation(preferences.reduced_motion ? world::Animation::off : world::Animation::on);
  if (preferences.top_down != viewpoint_.projection().top_down) viewpoint_.set_top_down(preferences.top_down);
  // A dialog takes the pointer without a word of farewell.
  if (!context_.window.overlay().children().empty()) {
    gestures_.reset();
    pointer_.reset();
  }
  meet_game();
  replica_.advance(now);
  camera_.update(replica_, std::min<view::Seconds>(now - std::exchange(updated_at_, now), view::Seconds(0.25)));
  interest_ = view::next_interest(interest_, viewpoint_);
  if (!renderer_.get() || renderer_.get()->needs_redraw(frame())) context_.window.request_redraw();
}

void BoardPane::draw(gfx::Surface& surface) {
  note_panels();
  view::Renderer& renderer = renderer_.on(surface, digits_from(context_.window.fonts()));
  const view::BoardFrame shown = frame();
  context_.window.paint(surface, write_captions(context_, shown, renderer.draw(surface, shown)));
}

void BoardPane::show(TilePos tile) {
  if (jump_to(tile)) blind_until_ = context_.window.now() + world::reaction_time;
}

// In a crowd, mines far away go off all the time.
void BoardPane::shake(TilePos tile) {
  const bool near = viewpoint_.detail() == view::Detail::blocks && viewpoint_.visible().contains(tile);
  if (replica_.animation() == world::Animation::off || (!near && replica_.player_count() > proto::crowd_size)) return;
  viewpoint_.shake((near ? 0.8 : 0.25) * context_.window.document().rem());
}

void BoardPane::toggle_top_down() {
  context_.preferences.change([](settings::Preferences& preferences) { preferences.top_down = !preferences.top_down; });
}

std::optional<TilePos> BoardPane::hovered() const {
  if (key_cursor_) return key_cursor_;
  if (gestures_.pending() && aim_.sight) return aim_.sight->tile;
  if (!pointer_ || gestures_.dragging()) return std::nullopt;
  return view::pick(viewpoint_.lens(), replica_, *pointer_);
}

TilePos BoardPane::attention() const {
  if (const auto tile = hovered()) return *tile;
  const bool from_afar = viewpoint_.detail() != view::Detail::blocks && viewpoint_.shows_whole_board();
  if (from_afar && replica_.game().start) return *replica_.game().start;
  return nearest_on(viewpoint_.board(), view::tile_at(viewpoint_.centre()));
}

view::Intent BoardPane::pending(view::Stance stance) const {
  if (!aim_.sight || !gestures_.pending()) return {};
  return view::intent_of(*gestures_.pending(), *aim_.sight, sight_of(aim_.sight->tile, stance));
}

view::BoardFrame BoardPane::frame() const {
  return {replica_,  viewpoint_,     palette_, context_.window.now(), context_.window.document().rem(),
          hovered(), interest_.close};
}

std::string BoardPane::describe() const {
  const view::Lens lens = viewpoint_.lens();
  std::ostringstream out;
  out.imbue(std::locale::classic());
  out.precision(12);
  const auto point = [&](const char* key, auto at) { out << '"' << key << "\":[" << at.x << ',' << at.y << "],"; };
  out << '{';
  point("origin", lens.origin);
  point("x_step", lens.to_screen({1, 0}) - lens.origin);
  point("y_step", lens.to_screen({0, 1}) - lens.origin);
  point("centre", viewpoint_.centre());
  if (const auto tile = hovered()) point("hovered", *tile);
  out << "\"lift\":" << lens.projection.lift() * lens.zoom << ",\"zoom\":" << lens.zoom
      << ",\"turns\":" << lens.projection.quarter_turns << ",\"detail\":\""
      << std::array{"blocks", "flat", "overview"}[static_cast<std::size_t>(viewpoint_.detail())]
      << "\",\"game\":" << replica_.game().id << ",\"revealed\":" << replica_.game().revealed
      << ",\"markers\":" << replica_.entities().count<world::Marker>() << ",\"rows\":[";
  constexpr int described_side = 64;
  const char* separator = "";
  for (const std::string& row :
       replica_.area(intersection(viewpoint_.board().rect(), {0, 0, described_side, described_side})).rows()) {
    out << std::exchange(separator, ",") << '"' << row << '"';
  }
  out << "]}";
  return out.str();
}

view::Intent BoardPane::handle_pointer(const ui::Input& input, view::Stance stance) {
  using enum ui::InputKind;
  if (input.kind == focus_lost) gestures_.reset();
  if (input.kind == pointer_leave) {
    gestures_.leave();
    pointer_.reset();
    zoomed_by_.reset();
  }
  if (input.kind != pointer_move && input.kind != pointer_down && input.kind != pointer_up) return {};
  const view::ScreenPoint at = pointer_of(input);
  key_cursor_.reset();
  pointer_ = viewpoint_.window().contains(at) ? std::optional(at) : std::nullopt;
  const bool on_tile = aim_.sight && view::is_on_tile(aim_.lens, aim_.sight->tile, at);
  if (const auto drag = gestures_.move(at, on_tile)) {
    camera_.stop_following();
    viewpoint_.pan(*drag);
  }
  // Both buttons together never pan, so they can slide to another tile.
  if (gestures_.pending() && !on_tile && (at - aim_.point).length() > gestures_.slack()) take_aim(input, stance);
  if (input.kind == pointer_down && gestures_.press(mouse_button(input.button), at)) take_aim(input, stance);
  if (input.kind != pointer_up) return {};
  const view::Intent intent = pending(stance);
  return gestures_.release(mouse_button(input.button)) ? intent : view::Intent{};
}

view::Intent BoardPane::handle_action(Action action, const ui::Input& input, view::Stance stance) {
  using enum Action;
  const double stride = input.shift ? 8 : 1;
  if (action == cursor_left || action == cursor_right) step_key_cursor({action == cursor_left ? -stride : stride, 0});
  if (action == cursor_up || action == cursor_down) step_key_cursor({0, action == cursor_up ? -stride : stride});
  if (input.repeat) return {};
  if (action == top_down) toggle_top_down();
  if ((action != reveal && action != flag) || is_blind(input)) return {};
  // Nothing is ever done to a tile that the player cannot see marked.
  if (!hovered() || !viewpoint_.window().contains(frame().top_of(*hovered()))) {
    step_key_cursor({});
    return {};
  }
  const view::Sight sight = sight_of(*hovered(), stance);
  return view::intent_of(action == reveal ? view::Click::open : view::Click::flag, sight, sight);
}

void BoardPane::take_aim(const ui::Input& input, view::Stance stance) {
  aim_ = {pointer_of(input), viewpoint_.lens()};
  const auto tile = pointer_ ? view::pick(aim_.lens, replica_, *pointer_) : std::nullopt;
  if (tile && !is_blind(input)) aim_.sight = sight_of(*tile, stance);
}

bool BoardPane::is_blind(const ui::Input& press) {
  // The rest of a double or triple click, by the input's own times: the frame after a zoom can be a slow one.
  constexpr ui::InputTime double_click_time{500};
  const bool repeats_zoom = zoomed_by_ && press.time - zoomed_by_->time < double_click_time &&
                            (pointer_of(press) - pointer_of(*zoomed_by_)).length() <= 2 * gestures_.slack();
  if (repeats_zoom) zoomed_by_->time = press.time;
  return repeats_zoom || context_.window.now() < blind_until_;
}

view::Sight BoardPane::sight_of(TilePos tile, view::Stance stance) const {
  stance.readable = viewpoint_.detail() == view::Detail::blocks;
  return view::sight_of(replica_, tile, stance, context_.window.now());
}

view::Intent BoardPane::carry_out(const view::Intent& intent, const ui::Input& input) {
  const auto* zoom = std::get_if<view::ZoomIn>(&intent);
  if (!zoom) return intent;
  // From afar one pixel is many tiles, and a click that is close to the opening means the opening.
  const std::optional<TilePos>& start = replica_.game().start;
  const bool by_start =
      start && (frame().top_of(*start) - frame().top_of(zoom->tile)).length() < 2 * context_.window.document().rem();
  jump_to(by_start && viewpoint_.detail() == view::Detail::overview ? *start : zoom->tile);
  zoomed_by_ = input;
  return {};
}

// Returns whether the camera had to move.
bool BoardPane::jump_to(TilePos tile) {
  const view::ScreenPoint at = frame().top_of(tile);
  const bool in_sight =
      viewpoint_.stage().contains(at) && !viewpoint_.under_panel(at, context_.window.document().rem());
  if (in_sight && viewpoint_.detail() == view::Detail::blocks) return false;
  camera_.stop_following();
  viewpoint_.zoom_to_play(view::centre_of(tile));
  return true;
}

void BoardPane::step_key_cursor(view::GridPoint step) {
  if (key_cursor_ && !viewpoint_.window().contains(frame().top_of(*key_cursor_))) key_cursor_.reset();
  const view::GridPoint moved = hovered() ? viewpoint_.projection().unturned(step) : view::GridPoint{};
  key_cursor_ = nearest_on(viewpoint_.board(), view::tile_at(view::centre_of(attention()) + moved));
  zoomed_by_.reset();
  camera_.stop_following();
  if (viewpoint_.detail() != view::Detail::blocks) jump_to(*key_cursor_);
  viewpoint_.bring_into_view(*key_cursor_);
}

void BoardPane::meet_game() {
  const proto::GameInfo& game = replica_.game();
  if (game.id == game_ && game.size() == viewpoint_.board()) return;
  game_ = game.id;
  gestures_.reset();
  key_cursor_.reset();
  interest_ = {};
  viewpoint_.set_board(game.size());
  viewpoint_.fit();
}

void BoardPane::note_panels() {
  std::vector<view::ScreenRect> boxes;
  for (const ui::Element* panel : panels_) {
    if (panel->shown()) boxes.push_back(to_view(panel->box()));
  }
  // Arrows keep clear of the panels.
  if (boxes != viewpoint_.panels()) context_.window.request_redraw();
  viewpoint_.set_panels(std::move(boxes));
}

}  // namespace isosweep::screens
