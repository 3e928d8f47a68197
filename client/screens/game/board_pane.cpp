#include "client/screens/game/board_pane.hpp"

#include <nlohmann/json.hpp>

#include "client/screens/game/board_look.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/captions.hpp"

namespace isosweep::screens {
namespace {

bool is_phone(const ui::Document& document) { return document.touch() && document.compact(); }

// On a phone, squares fill the screen where diamonds would leave most of it empty.
bool settings::Preferences::* top_down_setting(const ui::Document& document) {
  return is_phone(document) ? &settings::Preferences::phone_top_down : &settings::Preferences::top_down;
}

view::Look chosen_look(const Context& context) {
  return context.preferences.get().board_theme == settings::BoardTheme::island ? view::Look::island : view::Look::plain;
}

bool takes_the_helm(const ui::Input& input) {
  using enum ui::InputKind;
  return input.kind == pointer_down || input.kind == touch_down || input.kind == key_down || input.kind == wheel;
}

std::optional<view::Arrow> arrow_of(Action action) {
  if (action == Action::cursor_left) return view::Arrow::left;
  if (action == Action::cursor_right) return view::Arrow::right;
  if (action == Action::cursor_up) return view::Arrow::up;
  if (action == Action::cursor_down) return view::Arrow::down;
  return std::nullopt;
}

// The style sheet, too, can take a panel away.
bool is_on_show(const ui::Element& element) {
  return element.displayed() && (element.parent() == nullptr || is_on_show(*element.parent()));
}

bool covers(const ui::Element& element, view::ScreenPoint point) {
  return is_on_show(element) && to_view(element.box()).grown(1.5 * element.document().rem()).contains(point);
}

// The sectors in the window that are shown as cleared.
int cleared_in_view(const view::BoardFrame& frame) {
  const world::Sectors sectors(frame.replica.entities(), frame.palette.look == view::Look::island);
  int count = 0;
  for_each_tile(view::squares_holding(frame.viewpoint.visible(), sector_side), [&](TilePos sector) {
    count += sectors.at({sector.x * sector_side, sector.y * sector_side}).cleared ? 1 : 0;
  });
  return count;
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

void BoardPane::load_theme() { palette_ = palette_of(context_, chosen_look(context_)); }

void BoardPane::arrange(view::ScreenRect stage, std::vector<const ui::Element*> panels) {
  const ui::Size size = context_.window.document().size();
  panels_ = std::move(panels);
  note_panels();
  viewpoint_.resize({0, 0, size.width, size.height}, stage);
  suit_device();
  if (size.width > 1 && !std::exchange(arranged_, true)) restore_view();
}

view::Intent BoardPane::handle(const ui::Input& input, view::Stance stance) {
  const view::ScreenPoint focus = key_cursor_ ? frame().top_of(*key_cursor_) : viewpoint_.stage().centre();
  const std::optional<Action> action = action_of(context_, input);
  if (input.kind != ui::InputKind::pointer_move && input.kind != ui::InputKind::key_up) places_.stop_refining();
  if (arrival_ == Arrival::looking_round && takes_the_helm(input)) arrival_ = Arrival::done;
  if (camera_.handle(input, action, focus)) return {};
  stance.marking = stance.marking || input.control;
  using enum ui::InputKind;
  if (input.kind == pointer_move || input.kind == pointer_down || input.kind == touch_down) key_cursor_.reset();
  return carry_out(action ? handle_action(*action, input, stance) : pointer_.handle(input, stance), input);
}

void BoardPane::update(Clock::time_point now) {
  context_.window.offer_grid(grid_);
  narrator_.update(now);
  replica_.set_animation(context_.reduced_motion() ? world::Animation::off : world::Animation::on);
  // A dialog takes the pointer without a word of farewell.
  if (!context_.window.overlay().children().empty()) pointer_.leave();
  if (palette_.look != chosen_look(context_)) load_theme();
  meet_game();
  suit_device();
  go_ashore();
  replica_.advance(now);
  places_.update(now, nearest_on(viewpoint_.board(), view::tile_at(viewpoint_.centre())));
  if (const auto place = places_.refined()) point_out(*place);
  camera_.update(replica_, std::min<view::Seconds>(now - std::exchange(updated_at_, now), view::Seconds(0.25)));
  // In a replay, nobody is the player.
  if (replica_.me() != nobody) context_.route.view = SavedView{replica_.game().id, viewpoint_.vantage()};
  interest_ = view::next_interest(interest_, viewpoint_, replica_.game().rules.mode);
  if (!renderer_.get() || renderer_.get()->needs_redraw(frame())) context_.window.request_redraw();
}

void BoardPane::draw(gfx::Surface& surface) {
  note_panels();
  view::Renderer& renderer = renderer_.on(surface, digits_from(context_.window.fonts()));
  view::BoardFrame shown = frame();
  shown.hidden = context_.window.hidden_areas();
  draw_captions(surface, context_, shown, renderer.draw(surface, shown));
}

void BoardPane::show(TilePos tile, const ui::Element* clear_of) {
  if (in_sight(tile) && !(clear_of && covers(*clear_of, frame().top_of(tile)))) return;
  jump_to(tile, clear_of);
  pointer_.note_jump();
}

void BoardPane::close_in(TilePos tile, const ui::Element* clear_of) {
  const double wanted = 1.8 * context_.window.document().rem() / view::tile_height;
  if (viewpoint_.zoom() + view::zoom_unit < wanted) {
    viewpoint_.zoom_towards(wanted, viewpoint_.stage().centre());
    jump_to(tile, clear_of);
  }
  show(tile, clear_of);
}

void BoardPane::show_unfinished() {
  if (replica_.game().phase != Phase::playing) return;
  const TilePos from = key_cursor_ ? attention() : nearest_on(viewpoint_.board(), view::tile_at(viewpoint_.centre()));
  if (const auto place = places_.next(from, interest_.view)) point_out(*place);
}

// In a crowd, mines far away go off all the time.
void BoardPane::shake(TilePos tile) {
  const bool near = viewpoint_.detail() == view::Detail::blocks && viewpoint_.visible().contains(tile);
  if (replica_.animation() == world::Animation::off || (!near && replica_.player_count() > proto::crowd_size)) return;
  viewpoint_.shake((near ? 0.8 : 0.25) * context_.window.document().rem());
}

void BoardPane::toggle_top_down() {
  const auto setting = top_down_setting(context_.window.document());
  context_.preferences.change(
      [setting](settings::Preferences& preferences) { preferences.*setting = !(preferences.*setting); });
}

void BoardPane::set_notes(view::Notes notes) {
  if (notes == notes_) return;
  context_.window.request_redraw();
  narrator_.tell_places(notes);
  notes_ = std::move(notes);
}

std::optional<TilePos> BoardPane::hovered() const { return key_cursor_ ? key_cursor_ : pointer_.hovered(); }

TilePos BoardPane::attention() const {
  if (const auto tile = hovered()) return *tile;
  const bool from_afar = !viewpoint_.playable() && viewpoint_.shows_whole_board();
  if (from_afar && replica_.game().start) return *replica_.game().start;
  return nearest_on(viewpoint_.board(), view::tile_at(viewpoint_.centre()));
}

bool BoardPane::is_in_the_way(const ui::Element& element) const {
  const std::optional<TilePos> tile = hovered();
  return tile && viewpoint_.playable() && covers(element, frame().top_of(*tile));
}

view::BoardFrame BoardPane::frame() const {
  return {replica_,
          viewpoint_,
          palette_,
          context_.window.now(),
          context_.window.document().rem(),
          hovered(),
          interest_.close,
          places_.last_places(),
          notes_ == view::Notes{} ? nullptr : &notes_,
          bare_};
}

std::string BoardPane::describe() const {
  constexpr TileRect described{0, 0, 64, 64};
  const view::Lens lens = viewpoint_.lens();
  const auto pair = [](auto point) { return nlohmann::json::array({point.x, point.y}); };
  nlohmann::json scene{
      {"origin", pair(lens.origin)},
      {"x_step", pair(lens.to_screen({1, 0}) - lens.origin)},
      {"y_step", pair(lens.to_screen({0, 1}) - lens.origin)},
      {"centre", pair(viewpoint_.centre())},
      {"lift", lens.projection.lift() * lens.zoom},
      {"zoom", lens.zoom},
      {"turns", lens.projection.quarter_turns},
      {"detail", std::array{"blocks", "flat", "overview"}.at(static_cast<std::size_t>(viewpoint_.detail()))},
      {"game", replica_.game().id},
      {"revealed", replica_.game().revealed},
      {"cleared_in_view", cleared_in_view(frame())},
      {"markers", replica_.entities().count<world::Marker>()},
      {"last_places", places_.last_places().size()},
      {"question_marks", replica_.entities().resource<world::Tiles>().question_marks.size()},
      {"rows", replica_.area(intersection(viewpoint_.board().rect(), described)).rows()}};
  if (const auto tile = hovered()) scene["hovered"] = pair(*tile);
  if (notes_.subject) scene["subject"] = pair(*notes_.subject);
  scene["odds"] = notes_.odds.size();
  scene["letters"] = notes_.numbers.size();
  scene["bare"] = bare_;
  scene["sites"] = replica_.island().sites.size();
  scene["pins"] = replica_.island().pins.size();
  return scene.dump();
}

view::Intent BoardPane::handle_action(Action action, const ui::Input& input, view::Stance stance) {
  using enum Action;
  if (const auto arrow = arrow_of(action)) step_key_cursor(*arrow, input.shift ? 8 : 1);
  if (input.repeat) return {};
  if (action == top_down) toggle_top_down();
  if (action == unfinished) show_unfinished();
  if (action == read_around) narrator_.tell_neighbours(attention());
  if (action == read_status) narrator_.tell_status();
  if ((action != reveal && action != flag) || pointer_.is_blind(input)) return {};
  // Nothing is ever done to a tile that the player cannot see marked.
  const std::optional<TilePos> tile = hovered();
  if (!tile || !viewpoint_.window().contains(frame().top_of(*tile))) {
    step_key_cursor({}, 0);
    return {};
  }
  narrator_.await_move(*tile);
  const view::Sight sight = pointer_.sight_of(*tile, stance);
  return view::intent_of(action == reveal ? view::Click::open : view::Click::flag, sight, sight);
}

view::Intent BoardPane::carry_out(const view::Intent& intent, const ui::Input& input) {
  const auto* zoom = std::get_if<view::ZoomIn>(&intent);
  if (!zoom) return intent;
  // From afar one pixel is many tiles, and a click that is close to the opening means the opening.
  const std::optional<TilePos>& start = replica_.game().start;
  const bool by_start =
      start && (frame().top_of(*start) - frame().top_of(zoom->tile)).length() < 2 * context_.window.document().rem();
  jump_to(by_start && viewpoint_.detail() == view::Detail::overview ? *start : zoom->tile);
  pointer_.note_zoom(input);
  return {};
}

bool BoardPane::in_sight(TilePos tile) const {
  const view::ScreenPoint at = frame().top_of(tile);
  return viewpoint_.playable() && viewpoint_.stage().contains(at) &&
         !viewpoint_.under_panel(at, context_.window.document().rem());
}

void BoardPane::jump_to(TilePos tile, const ui::Element* clear_of) {
  camera_.stop_following();
  viewpoint_.zoom_to_play(view::centre_of(tile));
  if (clear_of == nullptr || !is_on_show(*clear_of)) return;
  // On a phone a card spans the window, and the tile belongs in the middle of what is left below it.
  const view::ScreenRect card = to_view(clear_of->box());
  const view::ScreenRect stage = viewpoint_.stage();
  if (card.width > stage.width / 2 && card.bottom() > stage.y && card.bottom() < stage.bottom())
    viewpoint_.pan({0, (card.bottom() + stage.bottom()) / 2 - frame().top_of(tile).y});
}

void BoardPane::point_out(TilePos tile) {
  key_cursor_ = tile;
  if (in_sight(tile) && viewpoint_.shows_whole_board()) return;
  camera_.stop_following();
  viewpoint_.fly_to(view::centre_of(tile), replica_.animation() == world::Animation::on);
  pointer_.note_jump();
}

void BoardPane::step_key_cursor(view::Arrow arrow, int steps) {
  if (key_cursor_ && !viewpoint_.window().contains(frame().top_of(*key_cursor_))) key_cursor_.reset();
  TilePos tile = attention();
  const view::Projection seen =
      context_.platform.screen_readers ? view::Projection{.top_down = true} : viewpoint_.projection();
  for (int left = hovered() ? steps : 0; left > 0; --left)
    tile = view::step_on_screen(seen, viewpoint_.board(), tile, arrow);
  key_cursor_ = tile;
  pointer_.note_zoom(std::nullopt);
  camera_.stop_following();
  if (!viewpoint_.playable()) jump_to(tile);
  viewpoint_.bring_into_view(tile);
}

void BoardPane::suit_device() {
  const ui::Document& document = context_.window.document();
  const bool top_down = context_.preferences.get().*top_down_setting(document);
  if (top_down != viewpoint_.projection().top_down) viewpoint_.set_top_down(top_down);
  // A diamond is twice as wide as it is tall, so a finger can hit a lower one.
  const double finger = document.rem() * (top_down ? 1.0 : 0.85);
  viewpoint_.set_tile_sizes(document.touch() ? 1.3 * finger : 0.45 * document.rem(),
                            document.touch() ? 2.7 * finger : 24);

  // On a phone, the board's long side goes along the screen's. A keyboard that shortens the window turns nothing.
  const BoardSize board = viewpoint_.board();
  const std::pair layout(board, document.size().width);
  if (!is_phone(document) || document.editing() || std::exchange(turned_for_, layout) == layout) return;
  const bool upright = document.size().height > document.size().width;
  const bool across = board.width != board.height && (board.width > board.height) == upright;
  viewpoint_.turn((across ? 1 : 0) - viewpoint_.projection().quarter_turns);
}

void BoardPane::meet_game() {
  const proto::GameInfo& game = replica_.game();
  if (game.id == game_ && game.size() == viewpoint_.board()) return;
  game_ = game.id;
  pointer_.reset();
  key_cursor_.reset();
  bare_ = false;
  interest_ = {};
  viewpoint_.set_board(game.size());
  viewpoint_.fit();
  arrival_ = Arrival::at_sea;
}

// An expedition that is too large to play whole opens where the player left off. A newcomer comes to its landing or, if
// that turns out to be cleared, to the nearest work.
void BoardPane::go_ashore() {
  const proto::GameInfo& game = replica_.game();
  if (arrival_ == Arrival::done || !game.start || viewpoint_.window().width <= 1) return;
  if (arrival_ == Arrival::at_sea) {
    const bool lands = game.rules.traits().reach && !is_over(game.phase) && !viewpoint_.playable();
    const std::optional<TilePos>& place = replica_.entities().resource<world::Game>().own_place;
    if (lands) jump_to(place.value_or(*game.start));
    arrival_ = lands && !place && game.sectors_cleared > 0 ? Arrival::looking_round : Arrival::done;
  } else if (replica_.progress_at(*game.start, sector_side) > 0 && is_number(replica_.cell(*game.start))) {
    arrival_ = Arrival::done;
    if (world::Sectors(replica_.entities(), false).at(*game.start).cleared) show_unfinished();
  }
}

void BoardPane::restore_view() {
  const std::optional<SavedView>& saved = context_.route.view;
  if (!saved || saved->game != replica_.game().id || replica_.me() == nobody) return;
  viewpoint_.return_to(saved->vantage);
  arrival_ = Arrival::done;
}

void BoardPane::note_panels() {
  std::vector<view::ScreenRect> boxes;
  for (const ui::Element* panel : panels_) {
    if (is_on_show(*panel)) boxes.push_back(to_view(panel->box()));
  }
  // Arrows keep clear of the panels.
  if (boxes != viewpoint_.panels()) context_.window.request_redraw();
  viewpoint_.set_panels(std::move(boxes));
}

}  // namespace isosweep::screens
