#include "client/view/layers/particles.hpp"

#include <numbers>

#include "client/view/paint/scatter.hpp"

namespace isosweep::view {
namespace {

double ease_out(double progress) { return 1 - (1 - progress) * (1 - progress); }

std::vector<ScreenPoint> circle_on_ground(const BoardFrame& frame, TilePos centre, double tiles) {
  const double down = tiles * tile_height * frame.viewpoint.zoom();
  if (frame.viewpoint.projection().top_down) return ellipse(frame.top_of(centre), down, down);
  return ellipse(frame.top_of(centre), down * std::numbers::sqrt2, down / std::numbers::sqrt2);
}

void add_scrap(Shapes& shapes, ScreenPoint at, double size, double angle, double flatness, gfx::Color color) {
  const ScreenPoint along = ScreenPoint{std::cos(angle), std::sin(angle)} * size;
  const ScreenPoint across = ScreenPoint{along.y, -along.x} * flatness;
  shapes.fill(std::array{at + along + across, at + along - across, at - along - across, at - along + across}, color);
}

void add_ripple(Shapes& shapes, const BoardFrame& frame, const world::Effect& effect, double progress) {
  shapes.stroke(circle_on_ground(frame, effect.tile, 0.5 + effect.radius * ease_out(progress)),
                1 + 4 * frame.viewpoint.zoom() * (1 - progress), faded(frame.palette.block_edge, 0.6 * (1 - progress)));
}

void add_burst(Shapes& shapes, const BoardFrame& frame, const world::Effect& effect, double progress) {
  constexpr int scraps = 36;
  const gfx::Color fire = gfx::rgb(0xffc857);
  const double unit = std::max(tile_height * frame.viewpoint.zoom(), frame.rem);
  const ScreenPoint centre = frame.top_of(effect.tile);
  const double blast = std::min(progress * 2.2, 1.0);
  shapes.stroke(circle_on_ground(frame, effect.tile, 0.4 + effect.radius * ease_out(blast)),
                1 + unit * 0.2 * (1 - blast), faded(frame.palette.danger, 1 - blast));
  const double radius = unit * (0.3 + 0.6 * ease_out(blast));
  const std::vector<ScreenPoint> flash = ellipse(centre, radius, radius);
  shapes.fill(flash, faded(mix(gfx::white, fire, blast), 1 - blast));
  shapes.glow(flash, unit, faded(fire, 0.8 * (1 - blast)));
  for (int scrap = 0; scrap < scraps; ++scrap) {
    const double angle = 2 * std::numbers::pi * scatter(scrap, effect.tile.x);
    const double reach = unit * (0.8 + 2.8 * scatter(scrap, effect.tile.y + 1)) * ease_out(progress);
    const double height = unit * 8 * scatter(scrap, -1) * progress * (1 - progress);
    const gfx::Color color = std::array{fire, frame.palette.danger, frame.palette.block_edge}[scrap % 3];
    add_scrap(shapes, centre + ScreenPoint{std::cos(angle) * reach, std::sin(angle) * reach / 2 - height},
              unit * (0.05 + 0.07 * scatter(scrap, -2)), angle + progress * 9, 0.8, faded(color, 3 * (1 - progress)));
  }
}

void add_confetti(Shapes& shapes, const BoardFrame& frame, double progress) {
  constexpr int scraps = 160;
  const ScreenRect window = frame.viewpoint.window();
  for (int scrap = 0; scrap < scraps; ++scrap) {
    const double fall = progress * (1.3 + scatter(scrap, 1)) - 0.5 * scatter(scrap, 2);
    const double spin = progress * (14 + 22 * scatter(scrap, 3)) + scrap;
    const ScreenPoint at{window.width * scatter(scrap, 4) + frame.rem * 1.5 * std::sin(spin / 2),
                         window.height * fall - frame.rem};
    add_scrap(shapes, at, frame.rem * (0.25 + 0.2 * scatter(scrap, 5)), spin / 3, 0.2 + 0.45 * std::abs(std::sin(spin)),
              faded(player_color(scrap), 5 * (1 - progress)));
  }
}

}  // namespace

void add_particles(Shapes& shapes, const BoardFrame& frame) {
  frame.replica.entities().each<world::Effect, world::Lifetime>(
      [&](ecs::Entity, const world::Effect& effect, const world::Lifetime& lifetime) {
        const double progress = lifetime.progress(frame.now);
        if (effect.kind == world::Effect::Kind::celebration) return add_confetti(shapes, frame, progress);
        if (!frame.viewpoint.visible().grown(8).contains(effect.tile)) return;
        if (effect.kind == world::Effect::Kind::burst) return add_burst(shapes, frame, effect, progress);
        if (frame.viewpoint.detail() == Detail::blocks) add_ripple(shapes, frame, effect, progress);
      });
}

}  // namespace isosweep::view
