#include "client/view/layers/marks.hpp"

#include "client/view/layers/sites.hpp"
#include "client/world/unfinished.hpp"

namespace isosweep::view {
namespace {

// The opening is pointed out from afar until someone has gone on from it, and to a player who sees nothing but covered
// tiles and might start guessing.
bool needs_signpost(const BoardFrame& frame, TilePos start) {
  if (is_over(frame.replica.game().phase)) return false;
  if (frame.viewpoint.detail() != Detail::blocks) {
    const auto& scores = frame.replica.scores();
    const bool found = std::any_of(scores.begin(), scores.end(), [](const auto& score) { return score.revealed > 0; });
    return !found && frame.viewpoint.stage().contains(frame.top_of(start));
  }
  const TileRect visible = frame.viewpoint.visible();
  for (int y = visible.y; y < visible.bottom(); ++y) {
    const VisibleArea row = frame.replica.area({visible.x, y, visible.width, 1});
    if (row != VisibleArea(row.rect())) return false;
  }
  return !visible.contains(start);
}

class MarkPainter {
 public:
  MarkPainter(Shapes& shapes, const BoardFrame& frame)
      : shapes_(shapes),
        scene_(frame),
        lens_(frame.viewpoint.shaken_lens()),
        line_(std::max(1.5, std::round(1.6 * lens_.zoom))),
        near_(frame.viewpoint.detail() == Detail::blocks) {}

  // A dark edge keeps the line clear on any block. On the floor it goes round the very edge, for the digit's sake.
  void outline(GridPoint at, bool raised, gfx::Color color, double width) const {
    const Quad corners = lens_.square(at, raised ? 0.86 : 1.04, raised);
    if (raised) shapes_.stroke(corners, width + 1.5, faded(ink_color(), 0.35));
    shapes_.stroke(corners, width, color);
  }

  void hover(TilePos tile) const {
    if (!near_) return;
    const Cell cell = scene_.replica.cell(tile);
    // Nothing can be done out there, but the keyboard's cursor must not get lost.
    const VisibleArea around = scene_.replica.area(rect_of(tile).grown(1));
    const bool wild = scene_.replica.game().rules.traits().reach && around == VisibleArea(around.rect());
    if (scene_.palette.look == Look::island &&
        (wild || world::is_finished_number(around, scene_.replica.game().size(), tile)))
      return outline(centre_of(tile), false, faded(scene_.palette.hover_line, 0.6), 1.5);
    if (is_open(cell) && cell != Cell::zero) {
      neighbours(tile);
    } else {
      shapes_.fill(lens_.square(centre_of(tile), 0.86, scene_.raised(tile)), scene_.palette.hover_fill);
    }
    outline(centre_of(tile), scene_.raised(tile), scene_.palette.hover_line, std::min(line_, 2.0));
  }

  [[nodiscard]] Caption subject(TilePos tile, HintAdvice advice) const {
    const Palette& palette = scene_.palette;
    const gfx::Color color = advice == HintAdvice::safe   ? palette.safe
                             : advice == HintAdvice::mine ? palette.danger
                                                          : palette.hover_line;
    if (near_) {
      if (advice != HintAdvice::guess)
        shapes_.fill(lens_.square(centre_of(tile), 0.86, scene_.raised(tile)), faded(color, 0.5));
      outline(centre_of(tile), scene_.raised(tile), color, line_ * 1.4);
    }
    const ScreenPoint top = scene_.top_of(tile);
    if (near_ && in_sight(top)) return {Caption::Kind::note, nobody, tile};
    return {Caption::Kind::note, nobody, pointer(top, color, 0.45, 0)};
  }

  [[nodiscard]] Caption region(TileRect tiles) const {
    const ScreenRect box = bounds_of(lens_.outline(tiles, 0, true));
    const ScreenPoint top{box.centre().x, box.y - 2};
    return {Caption::Kind::note, nobody, pointer(in_sight(top) ? top : box.centre(), gfx::white, 0.7, 0)};
  }

  [[nodiscard]] std::optional<Caption> cursor(PlayerId player, const world::Cursor& cursor) const {
    const bool raised = scene_.raised(cursor.tile);
    const ScreenPoint at = lens_.to_screen({cursor.x, cursor.y}, raised);
    if (!scene_.viewpoint.window().contains(at)) return std::nullopt;
    if (!near_)
      return Caption{Caption::Kind::cursor, player,
                     wedge(at, {0, 1}, player_color(scene_.replica.color_of(player)), 0.34)};
    outline({cursor.x, cursor.y}, raised, player_color(scene_.replica.color_of(player)), line_);
    return Caption{Caption::Kind::cursor, player, cursor.tile};
  }

  [[nodiscard]] Caption marker(const world::Marker& marker, const world::Lifetime& lifetime) const {
    const bool animated = scene_.replica.animation() == world::Animation::on;
    const double age = animated ? lifetime.seconds(scene_.now) : 0.5;
    const gfx::Color color = player_color(scene_.replica.color_of(marker.player));
    const ScreenPoint at = scene_.top_of(marker.tile);
    const double squash = lens_.projection.top_down ? 1 : 0.5;
    for (const double offset : {0.0, 0.5}) {
      const double phase = std::fmod(age * 0.8 + offset, 1);
      const double radius = (0.5 + phase) * std::max(tile_height * lens_.zoom * 0.7 / squash, 1.6 * scene_.rem);
      shapes_.stroke(ellipse(at, radius, radius * squash), line_ * 1.3, faded(color, 1.4 * (1 - phase)));
    }
    if (near_ && in_sight(at)) {
      outline(centre_of(marker.tile), scene_.raised(marker.tile), color, line_ * 1.4);
      return {Caption::Kind::marker, marker.player, marker.tile};
    }
    return {Caption::Kind::marker, marker.player, pointer(at, color, 0.85, 0.3 * std::abs(std::sin(age * 5)))};
  }

  [[nodiscard]] Caption ask(PlayerTile asked) const {
    const gfx::Color color = player_color(scene_.replica.color_of(asked.player));
    const ScreenPoint at = scene_.top_of(asked.tile);
    if (!near_ || !in_sight(at)) return {Caption::Kind::marker, asked.player, pointer(at, color, 0.85, 0)};
    outline(centre_of(asked.tile), false, ink_color(), line_ * 1.8 + 2);
    outline(centre_of(asked.tile), false, color, line_ * 1.8);
    return {Caption::Kind::marker, asked.player, asked.tile};
  }

  // Round the tiles that free them, or an arrow that points the way.
  [[nodiscard]] Caption help(PlayerId player, TilePos crater) const {
    const gfx::Color color = player_color(scene_.replica.color_of(player));
    const ScreenPoint at = scene_.top_of(crater);
    if (!near_ || !in_sight(at)) return {Caption::Kind::help, player, pointer(at, color, 0.85, 0)};
    const Quad corners =
        lens_.outline(intersection(rect_of(crater).grown(helping_reach), scene_.viewpoint.board().rect()));
    shapes_.stroke(corners, line_ * 1.4 + 2, faded(ink_color(), 0.4));
    shapes_.stroke(corners, line_ * 1.4, color);
    return {Caption::Kind::help, player, crater};
  }

  // It stands at the tile's side, clear of the digit.
  [[nodiscard]] std::optional<Caption> pin(const proto::PinInfo& pin) const {
    const ScreenPoint at = scene_.top_of(pin.tile);
    if (!scene_.viewpoint.window().contains(at)) return std::nullopt;
    const gfx::Color color = player_color(scene_.replica.color_of(pin.player));
    const double radius = 0.27 * scene_.rem;
    const double aside = near_ ? (lens_.projection.top_down ? 0.42 : 0.6) * tile_height * lens_.zoom : 0;
    if (near_) outline(centre_of(pin.tile), scene_.raised(pin.tile), color, line_);
    const ScreenPoint head{at.x + aside, wedge({at.x + aside, at.y}, {0, 1}, color, 0.4).y + 1};
    shapes_.fill(ellipse(head, radius + 1.2, radius + 1.2), ink_color());
    shapes_.fill(ellipse(head, radius, radius), color);
    if (!near_) return std::nullopt;
    return Caption{Caption::Kind::pin, pin.player, pin.tile, pin.tile};
  }

  void sector(TilePos position, gfx::Color color) const {
    const Quad corners = lens_.outline(world::tiles_of_sector(scene_.viewpoint.board(), position));
    shapes_.stroke(corners, 3.5, faded(ink_color(), 0.25));
    shapes_.stroke(corners, 1.5, color);
  }

  [[nodiscard]] std::optional<Caption> site(const proto::SiteInfo& site) const {
    const TilePos middle = world::middle_of_sector(scene_.viewpoint.board(), site.sector);
    const ScreenPoint at = lens_.to_screen(site_place(scene_, site));
    const bool is_goal = scene_.replica.island().goal == site.sector;
    if (is_goal) sector(site.sector, site_color());
    const Caption::Kind kind = is_goal ? Caption::Kind::goal : Caption::Kind::site;
    if (!in_sight(at))
      return is_goal ? std::optional(Caption{kind, nobody, pointer(at, site_color(), 0.85, 0), site.sector})
                     : std::nullopt;
    if (!is_goal && site_zoom(scene_) < least_named_site_zoom) return std::nullopt;
    if (!site_stands(scene_, site) && near_) return Caption{kind, nobody, middle, site.sector};
    const double foot = at.y + 26 * site_zoom(scene_) + caption_height * scene_.rem;
    return Caption{kind, nobody, ScreenRect{at.x, foot, 0, 0}, site.sector};
  }

  // An arrow down onto the point or, if that is out of sight, one at the edge that points the way.
  [[nodiscard]] ScreenRect pointer(ScreenPoint at, gfx::Color color, double size, double bounce) const {
    const double rem = scene_.rem;
    const ScreenRect stage = scene_.viewpoint.stage();
    if (in_sight(at)) return wedge({at.x, at.y - bounce * rem}, {0, 1}, color, size);
    const ScreenPoint away = at - stage.centre();
    const ScreenPoint direction = away.length() < 1 ? ScreenPoint{0, 1} : away * (1 / away.length());
    ScreenPoint tip = edge_towards(stage.grown(-0.5 * rem), at);
    while (scene_.viewpoint.under_panel(tip, rem)) tip = tip - direction * rem;
    return wedge(tip - direction * (bounce * rem), direction, color, 1.1);
  }

 private:
  [[nodiscard]] bool in_sight(ScreenPoint at) const {
    return scene_.viewpoint.window().contains(at) && !scene_.viewpoint.under_panel(at, 0);
  }

  // Blocks come last and stronger: they are what the player counts, and they stand in front of the floor.
  void neighbours(TilePos tile) const {
    const Palette& palette = scene_.palette;
    for (const bool raised : {false, true}) {
      for_each_neighbour(scene_.replica.game().size(), tile, [&](TilePos other) {
        if (scene_.raised(other) != raised) return;
        const Quad corners = lens_.square(centre_of(other), raised ? 0.88 : 1, raised);
        if (scene_.replica.cell(other) == Cell::covered) shapes_.fill(corners, palette.hover_fill);
        shapes_.stroke(corners, raised ? std::min(line_, 2.0) - 0.3 : 1, faded(palette.hover_line, raised ? 0.9 : 0.5));
      });
    }
  }

  // Returns its bounds.
  [[nodiscard]] ScreenRect wedge(ScreenPoint tip, ScreenPoint direction, gfx::Color color, double size) const {
    const double length = size * scene_.rem;
    const ScreenPoint back = tip - direction * (1.45 * length);
    const ScreenPoint side = ScreenPoint{direction.y, -direction.x} * (0.55 * length);
    const std::array corners{tip, back + side, back - side};
    shapes_.stroke(corners, 2, faded(ink_color(), 0.6));
    shapes_.fill(corners, color);
    return bounds_of({tip, back + side, back - side, tip});
  }

  Shapes& shapes_;
  const BoardFrame& scene_;
  Lens lens_;
  double line_;
  bool near_;
};

}  // namespace

std::vector<Caption> add_marks(Shapes& shapes, const BoardFrame& frame) {
  const MarkPainter painter(shapes, frame);
  const world::Replica& replica = frame.replica;
  std::vector<Caption> captions;
  for (const bool goal : {false, true}) {
    for (const auto& [sector, site] : replica.island().sites) {
      const auto caption = (replica.island().goal == sector) == goal ? painter.site(site) : std::nullopt;
      if (caption) captions.push_back(*caption);
    }
  }
  for (const proto::PinInfo& pin : replica.island().pins) {
    if (const auto caption = painter.pin(pin)) captions.push_back(*caption);
  }
  replica.entities().each<world::Cursor, proto::PlayerInfo>(
      [&](ecs::Entity, const world::Cursor& cursor, const proto::PlayerInfo& player) {
        if (player.id == replica.me()) return;
        if (const auto caption = painter.cursor(player.id, cursor)) captions.push_back(*caption);
      });
  replica.entities().each<world::Frozen, proto::PlayerInfo>(
      [&](ecs::Entity, const world::Frozen& frozen, const proto::PlayerInfo& player) {
        if (frozen.needs_help && player.id != replica.me()) captions.push_back(painter.help(player.id, frozen.crater));
      });
  for (const PlayerTile asked : replica.game().asks) captions.push_back(painter.ask(asked));
  const std::optional<TilePos>& start = replica.game().start;
  if (start && needs_signpost(frame, *start)) {
    captions.push_back(
        {Caption::Kind::start, nobody, painter.pointer(frame.top_of(*start), frame.palette.hover_line, 0.45, 0)});
  }
  replica.entities().each<world::Marker, world::Lifetime>(
      [&](ecs::Entity, const world::Marker& marker, const world::Lifetime& lifetime) {
        captions.push_back(painter.marker(marker, lifetime));
      });
  if (const Notes* notes = frame.notes; notes != nullptr && (notes->subject || !notes->region.empty())) {
    const Caption caption =
        notes->subject ? painter.subject(*notes->subject, notes->advice) : painter.region(notes->region);
    if (!notes->label.empty()) captions.push_back(caption);
  }
  std::reverse(captions.begin(), captions.end());
  return captions;
}

void add_hover(Shapes& shapes, const BoardFrame& frame) {
  if (!frame.hovered) return;
  const MarkPainter painter(shapes, frame);
  if (frame.replica.game().rules.traits().sectors)
    painter.sector({frame.hovered->x / sector_side, frame.hovered->y / sector_side}, faded(gfx::white, 0.85));
  painter.hover(*frame.hovered);
}

void add_last_places(Shapes& shapes, const BoardFrame& frame, const Lens& lens, double radius) {
  for (const TilePos place : frame.last_places) {
    const std::vector<ScreenPoint> ring = ellipse(lens.to_screen(centre_of(place), true), radius, radius);
    shapes.stroke(ring, 4, faded(frame.palette.empty_floor, 0.8));
    shapes.stroke(ring, 2, frame.palette.hover_line);
  }
}

ScreenPoint edge_towards(ScreenRect area, ScreenPoint point) {
  const ScreenPoint away = point - area.centre();
  const double overshoot = std::max({std::abs(away.x) / (area.width / 2), std::abs(away.y) / (area.height / 2), 1.0});
  return area.centre() + away * (1 / overshoot);
}

}  // namespace isosweep::view
