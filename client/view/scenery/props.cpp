#include "client/view/scenery/props.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "client/view/scenery/prop_brush.hpp"

namespace isosweep::view {

Figure disc(WorldPoint centre, double radius, double blur) {
  Figure figure{{}, 0, blur};
  for (int corner = 0; corner < 20; ++corner) {
    const double angle = corner * std::numbers::pi / 10;
    figure.points.push_back(centre + WorldPoint{std::cos(angle), std::sin(angle) / 2} * radius);
  }
  return figure;
}

double reach_of(Prop prop) {
  constexpr std::array<double, prop_count> reaches{0.6,  0.65, 0.6,  0.6, 0.85, 1.7, 1.7, 1.8,  1.7, 1.7,
                                                   0.65, 0.6,  1.45, 3.4, 1.05, 0.5, 1.0, 0.95, 1.7, 1.7,
                                                   1.95, 3.4,  3.4,  3.4, 3.4,  3.4, 3.4, 3.4};
  return reaches[static_cast<std::size_t>(prop)];
}

PropSprites paint_prop(Prop prop, double zoom) {
  const double height = 32 * reach_of(prop);
  const bool is_wide = prop >= Prop::well || prop == Prop::mound || prop == Prop::peak;
  PropBrush brush{
      {{zoom, {is_wide ? 72.0 : 44.0, height}}, {zoom, prop >= Prop::boat ? WorldPoint{48, height} : WorldPoint{}}}};
  paint_nature(brush, prop);
  paint_building(brush, prop);
  return {std::move(brush.body), std::move(brush.livery)};
}

}  // namespace isosweep::view
