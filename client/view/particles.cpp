#include "client/view/particles.hpp"

#include <numbers>

#include "client/view/scatter.hpp"

namespace isosweep::view {
namespace {

double ease_out(double progress) { return 1 - (1 - progress) * (1 - progress); }

std::vector<ScreenPoint> circle_on_ground(const Scene& scene, TilePos centre, double tiles) {
  const double down = tiles * tile_height * scene.viewpoint.zoom();
  if (scene.viewpoint.projection().top_down) return ellipse(scene.top_of(centre), down, down);
  return ellipse(scene.top_of(centre), down * std::numbers::sqrt2, down / std::numbers::sqrt2);
}

void add_scrap(Shapes& shapes, ScreenPoint at, double size, double angle, double flatness, sf::Color color) {
  const ScreenPoint along = ScreenPoint{std::cos(angle), std::sin(angle)} * size;
  const ScreenPoint across = ScreenPoint{along.y, -along.x} * flatness;
  shapes.fill(std::array{at + along + across, at + along - across, at - along - across, at - along + across}, color);
}

void add_ripple(Shapes& shapes, const Scene& scene, const world::Effect& effect, double progress) {
  shapes.stroke(circle_on_ground(scene, effect.tile, 0.5 + effect.radius * ease_out(progress)),
                1 + 4 * scene.viewpoint.zoom() * (1 - progress), faded(scene.palette.block_edge, 0.6 * (1 - progress)));
}

void add_burst(Shapes& shapes, const Scene& scene, const world::Effect& effect, double progress) {
  constexpr int scraps = 36;
  const sf::Color fire(0xffc857ff);
  const double unit = std::max(tile_height * scene.viewpoint.zoom(), scene.rem);
  const ScreenPoint centre = scene.top_of(effect.tile);
  const double blast = std::min(progress * 2.2, 1.0);
  shapes.stroke(circle_on_ground(scene, effect.tile, 0.4 + effect.radius * ease_out(blast)),
                1 + unit * 0.2 * (1 - blast), faded(scene.palette.danger, 1 - blast));
  const double radius = unit * (0.3 + 0.6 * ease_out(blast));
  const std::vector<ScreenPoint> flash = ellipse(centre, radius, radius);
  shapes.fill(flash, faded(mix(sf::Color::White, fire, blast), 1 - blast));
  shapes.glow(flash, unit, faded(fire, 0.8 * (1 - blast)));
  for (int scrap = 0; scrap < scraps; ++scrap) {
    const double angle = 2 * std::numbers::pi * scatter(scrap, effect.tile.x);
    const double reach = unit * (0.8 + 2.8 * scatter(scrap, effect.tile.y + 1)) * ease_out(progress);
    const double height = unit * 8 * scatter(scrap, -1) * progress * (1 - progress);
    const sf::Color color = std::array{fire, scene.palette.danger, scene.palette.block_edge}[scrap % 3];
    add_scrap(shapes, centre + ScreenPoint{std::cos(angle) * reach, std::sin(angle) * reach / 2 - height},
              unit * (0.05 + 0.07 * scatter(scrap, -2)), angle + progress * 9, 0.8, faded(color, 3 * (1 - progress)));
  }
}

void add_confetti(Shapes& shapes, const Scene& scene, double progress) {
  constexpr int scraps = 160;
  const ScreenRect window = scene.viewpoint.window();
  for (int scrap = 0; scrap < scraps; ++scrap) {
    const double fall = progress * (1.3 + scatter(scrap, 1)) - 0.5 * scatter(scrap, 2);
    const double spin = progress * (14 + 22 * scatter(scrap, 3)) + scrap;
    const ScreenPoint at{window.width * scatter(scrap, 4) + scene.rem * 1.5 * std::sin(spin / 2),
                         window.height * fall - scene.rem};
    add_scrap(shapes, at, scene.rem * (0.25 + 0.2 * scatter(scrap, 5)), spin / 3, 0.2 + 0.45 * std::abs(std::sin(spin)),
              faded(player_color(scrap), 5 * (1 - progress)));
  }
}

}  // namespace

void add_particles(Shapes& shapes, const Scene& scene) {
  scene.replica.entities().each<world::Effect, world::Lifetime>(
      [&](ecs::Entity, const world::Effect& effect, const world::Lifetime& lifetime) {
        const double progress = lifetime.progress(scene.now);
        if (effect.kind == world::Effect::Kind::celebration) return add_confetti(shapes, scene, progress);
        if (!scene.viewpoint.visible().grown(8).contains(effect.tile)) return;
        if (effect.kind == world::Effect::Kind::burst) return add_burst(shapes, scene, effect, progress);
        if (scene.viewpoint.detail() == Detail::blocks) add_ripple(shapes, scene, effect, progress);
      });
}

}  // namespace isosweep::view
