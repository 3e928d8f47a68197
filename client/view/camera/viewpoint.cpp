#include "client/view/camera/viewpoint.hpp"

#include "proto/limits.hpp"

namespace isosweep::view {
namespace {

double sharp_zoom_below(double zoom) {
  return zoom < min_block_zoom ? zoom : std::min(std::floor(zoom / zoom_unit) * zoom_unit, max_zoom);
}

double next_zoom(double zoom, bool closer) {
  constexpr double far_step = 1.4;
  constexpr double near_step = 1.18;
  if (closer && zoom < min_block_zoom) return std::min(zoom * far_step, min_block_zoom);
  if (closer) return sharp_zoom_below(zoom * near_step + zoom_unit);
  return zoom > min_block_zoom ? std::max(sharp_zoom_below(zoom / near_step), min_block_zoom) : zoom / far_step;
}

ScreenPoint on_whole_pixels(ScreenPoint point) { return {std::round(point.x), std::round(point.y)}; }

}  // namespace

void Viewpoint::resize(ScreenRect window, ScreenRect stage) {
  // A panel that opens or closes must not move the tiles under the pointer.
  if (window == window_) camera_.move(stage_.centre() - stage.centre());
  window_ = window;
  stage_ = stage;
  camera_.set_anchor(stage.centre());
  if (fitted_) fit();
}

void Viewpoint::set_board(BoardSize board) {
  board_ = board;
  stay_on_board();
  if (fitted_) fit();
}

void Viewpoint::turn(int quarter_turns) {
  reproject({((projection_.quarter_turns + quarter_turns) % 4 + 4) % 4, projection_.top_down});
}

void Viewpoint::set_top_down(bool top_down) { reproject({projection_.quarter_turns, top_down}); }

Vantage Viewpoint::vantage() const {
  if (fitted_) return {projection_.quarter_turns};
  return {projection_.quarter_turns, projection_.to_grid(camera_.to_world(window_.centre())), zoom()};
}

void Viewpoint::return_to(Vantage vantage) {
  turn(vantage.quarter_turns % 4 - projection_.quarter_turns);
  if (vantage.zoom <= 0) return fit();
  zoom_towards(vantage.zoom, window_.centre());
  camera_.reset(projection_.to_world(vantage.centre), zoom());
  pan(window_.centre() - stage_.centre());
}

void Viewpoint::fit() {
  const Fit best = best_fit();
  camera_.reset(projection_.to_world(centre_of(board_.rect())), best.zoom);
  camera_.move(best.offset);
  fitted_ = true;
}

void Viewpoint::pan(ScreenPoint by) {
  camera_.stop();
  camera_.move(by);
  stay_on_board();
  fitted_ = false;
}

void Viewpoint::zoom_by(int steps, ScreenPoint about) {
  double wanted = zoom();
  for (int step = 0; step < std::abs(steps); ++step) wanted = next_zoom(wanted, steps > 0);
  const double farthest = farthest_zoom();
  if (wanted <= farthest && farthest < min_block_zoom) return fit();
  camera_.zoom_about(about, std::max(wanted, farthest));
  stay_on_board();
  fitted_ = false;
}

void Viewpoint::zoom_towards(double wanted, ScreenPoint about) {
  const double sharp = wanted < min_block_zoom ? wanted : sharp_zoom_below(wanted + zoom_unit / 2);
  camera_.zoom_about(about, std::max(sharp, farthest_zoom()));
  stay_on_board();
  fitted_ = false;
}

void Viewpoint::set_tile_sizes(double least, double comfortable) {
  least_tile_ = std::min(least, max_zoom * tile_height);
  comfortable_tile_ = comfortable;
}

void Viewpoint::zoom_to_play(GridPoint centre) {
  constexpr double rows_on_stage = 22;
  const double side = std::min(stage_.width, stage_.height);
  const double playing = sharp_zoom_below(std::max(side / rows_on_stage, comfortable_tile_) / tile_height);
  if (!playable()) camera_.reset(camera_.position(), playing);
  look_at(centre);
}

void Viewpoint::look_at(GridPoint point) {
  camera_.reset(projection_.to_world(point), zoom());
  stay_on_board();
  fitted_ = false;
}

void Viewpoint::bring_into_view(TilePos tile) {
  if (fitted_) return;
  const ScreenRect inner = stage_.grown(-0.22 * std::min(stage_.width, stage_.height));
  const ScreenPoint at = lens().to_screen(centre_of(tile));
  const ScreenPoint wanted{std::clamp(at.x, inner.x, inner.x + inner.width),
                           std::clamp(at.y, inner.y, inner.y + inner.height)};
  if (wanted != at) pan(wanted - at);
}

void Viewpoint::follow(std::span<const GridPoint> targets, double closest, bool smoothly) {
  if (targets.empty()) return;
  WorldPoint low = projection_.to_world(targets.front());
  WorldPoint high = low;
  for (const GridPoint target : targets) {
    const WorldPoint point = projection_.to_world(target);
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  // The zoom changes seldom and by much, because each change moves every tile.
  const double holding =
      0.8 * std::min(stage_.width / std::max(high.x - low.x, 1.0), stage_.height / std::max(high.y - low.y, 1.0));
  if (zoom() > holding || zoom() < 0.5 * holding)
    camera_.zoom_about(camera_.anchor(), std::min(sharp_zoom_below(0.8 * holding), closest));
  camera_.follow((low + high) * 0.5, smoothly ? 0.1 : 1);
  fitted_ = false;
}

void Viewpoint::fly_to(GridPoint point, bool smoothly) {
  const WorldPoint from = camera_.position();
  const WorldPoint to = projection_.to_world(point);
  zoom_to_play(point);
  if (!smoothly) return;
  const double way = (from - to).length() * zoom();
  camera_.set_position(to + (from - to) * std::min(1.0, stage_.height / std::max(way, 1.0)));
  camera_.follow(to, 0.3);
}

Lens Viewpoint::lens() const { return {projection_, zoom(), on_whole_pixels(camera_.to_screen({}))}; }

Lens Viewpoint::shaken_lens() const {
  return {projection_, zoom(), lens().origin + on_whole_pixels(camera_.shake_offset())};
}

bool Viewpoint::shows_whole_board() const {
  const Quad corners = lens().outline(board_.rect());
  return std::all_of(corners.begin(), corners.end(), [&](ScreenPoint corner) { return window_.contains(corner); });
}

Detail Viewpoint::detail() const {
  // By the window's span and not by what is visible, so that panning past the board's edge changes nothing.
  const TileRect span = Lens{projection_, zoom(), window_.centre()}.tiles_in(window_).grown(1);
  const int longest = std::max(std::min(span.width, board_.width), std::min(span.height, board_.height));
  if (longest > proto::max_view_side) return Detail::overview;
  return zoom() < min_block_zoom ? Detail::flat : Detail::blocks;
}

bool Viewpoint::under_panel(ScreenPoint point, double margin) const {
  return std::any_of(panels_.begin(), panels_.end(),
                     [&](ScreenRect panel) { return panel.grown(margin).contains(point); });
}

// The largest zoom, and then the place nearest the middle of the stage, at which no panel covers a tile.
Viewpoint::Fit Viewpoint::best_fit() const {
  const double whole = zoom_to_fit(projection_, board_, stage_);
  double zoom = sharp_zoom_below(whole);
  while (zoom > 0.5 * sharp_zoom_below(whole)) {
    const ScreenRect extent = bounds_of(Lens{projection_, zoom}.outline(board_.rect(), 0.45));
    const ScreenPoint slack{std::max(stage_.width - extent.width, 0.0) / 2,
                            std::max(stage_.height - extent.height, 0.0) / 2};
    for (const double reach : {0.0, 0.15, 0.3, 0.5, 0.75, 1.0}) {
      for (const ScreenPoint way : {ScreenPoint{0, 1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {-1, -1}}) {
        const Fit tried{zoom, {way.x * slack.x * reach, way.y * slack.y * reach}};
        if (!touches_panel(tried)) return tried;
      }
    }
    zoom = sharp_zoom_below(zoom * 0.97);
  }
  return {sharp_zoom_below(whole), {}};
}

// Two parallelograms overlap unless a side of one of them parts them.
bool Viewpoint::touches_panel(Fit fit) const {
  const Lens fitted = centred_lens(projection_, fit.zoom, board_, stage_.centre() + fit.offset);
  const ScreenRect extent = bounds_of(fitted.outline(board_.rect(), 0.3));
  return std::any_of(panels_.begin(), panels_.end(), [&](ScreenRect panel) {
    return extent.overlaps(panel) && overlap(fitted.tiles_in(panel).grown(-1), board_.rect());
  });
}

void Viewpoint::reproject(Projection projection) {
  const GridPoint kept = centre();
  projection_ = projection;
  camera_.reset(projection_.to_world(kept), zoom());
  if (fitted_) fit();
}

void Viewpoint::stay_on_board() {
  const GridPoint at = centre();
  const GridPoint inside{std::clamp(at.x, -0.5, board_.width - 0.5), std::clamp(at.y, -0.5, board_.height - 0.5)};
  if (inside != at) camera_.set_position(projection_.to_world(inside));
}

}  // namespace isosweep::view
