#include "client/view/scenery/props.hpp"

#include <numbers>

#include "client/view/paint/palette.hpp"
#include "client/view/paint/scatter.hpp"

namespace isosweep::view {
namespace {

using gfx::rgb;

constexpr gfx::Color plaster = rgb(0xfff3dc);
constexpr gfx::Color stone = rgb(0xdcd6cc);
constexpr gfx::Color timber = rgb(0x6e4a32);
constexpr gfx::Color glass = rgb(0x3c4a66);
constexpr gfx::Color gold = rgb(0xffd24a);

// The sun is low on the left, and what it misses is lit by the blue sky.
gfx::Color in_shade(gfx::Color color, double shade) { return mix(color, lit(color, rgb(0x8c92b8)), shade); }

// Tiles along the grid, and the world's pixels upwards.
WorldPoint solid_point(double x, double y, double height) { return {(x - y) * 32, (x + y) * 16 - height}; }

struct Foliage {
  gfx::Color sunny;
  gfx::Color middle;
  gfx::Color dark;
};

class PropPainter {
 public:
  PropPainter(Prop prop, double zoom)
      : sprites_{{zoom, {prop >= Prop::well ? 72.0 : 44.0, 32 * reach_of(prop)}},
                 {zoom, prop >= Prop::boat ? WorldPoint{48, 32 * reach_of(prop)} : WorldPoint{}}} {}

  PropSprites take() { return std::move(sprites_); }

  void flowers() {
    for (int stem = 0; stem < 7; ++stem) {
      const WorldPoint foot{30 * scatter(stem, 1) - 15, 12 * scatter(stem, 2) - 5};
      body().fill({{foot, foot + WorldPoint{0, -3}}, 0.6}, rgb(0x4c9444));
      body().fill({{foot + WorldPoint{0, -4}}, 1.5}, stem % 3 == 0 ? rgb(0xffe27a) : rgb(0xfffaf0));
    }
  }

  void bush(Foliage leaves) {
    shadow({-3, 1}, {10, 2}, 4);
    crown({{-6, -4}, {6, -4}, {0, -8}}, 7, leaves);
  }

  void rock() {
    shadow({-4, 2}, {11, 3}, 3);
    body().fill({{{-10, 2}, {-6, -9}, {3, -12}, {10, -3}, {9, 3}, {0, 5}}, 1}, in_shade(stone, 0.9));
    body().fill({{{-10, 1}, {-6, -9}, {3, -12}, {2, -4}, {-2, 4}}, 0.8}, stone, in_shade(stone, 0.35));
  }

  void sheep() {
    for (const WorldPoint at : {WorldPoint{7, -4}, {-8, 3}}) {
      shadow(at, at + WorldPoint{5, 0}, 2);
      for (const double leg : {-2.5, 2.5})
        body().fill({{at + WorldPoint{leg, 0}, at + WorldPoint{leg, -4}}, 0.7}, glass);
      body().fill({{at + WorldPoint{-2, -5.5}, at + WorldPoint{2, -5.5}}, 3.6}, gfx::white, in_shade(plaster, 0.3));
      body().fill({{at + WorldPoint{-6, -6.5}}, 2}, rgb(0x3a3440));
    }
  }

  void crater() {
    body().fill(disc({0, 0}, 30, 4), rgb(0x2e241e, 0xb0));
    body().fill(disc({0, -1}, 25), rgb(0xa88058), rgb(0x74563c));
    body().fill(disc({0, -2}, 19), rgb(0x1e1816), rgb(0x58402f));
    body().fill(disc({1, 1}, 9, 1.5), rgb(0x1e1816, 0xc0));
  }

  void broadleaf(Foliage leaves) {
    shadow({3, 1}, {21, 4}, 8.5);
    body().fill({{{0, 0}, {0, -18}}, 2.4}, in_shade(timber, 0.8), timber);
    crown({{-10, -23}, {10, -23}, {0, -19}, {5, -35}, {-5, -34}}, 12, leaves);
  }

  void poplar(Foliage leaves) {
    shadow({2, 0}, {20, 4}, 5);
    body().fill({{{0, 0}, {0, -14}}, 1.8}, timber);
    body().fill({{{0, -43}, {3, -22}, {0, -17}, {-3, -22}}, 8}, leaves.middle, leaves.dark);
    body().fill({{{-1.5, -43}, {-1, -26}, {-4.5, -24}}, 5, 0.5}, leaves.sunny, leaves.middle);
  }

  void pine(Foliage leaves) {
    shadow({2, 0}, {19, 4}, 6);
    body().fill({{{0, 0}, {0, -10}}, 2}, in_shade(timber, 0.6));
    for (int tier = 0; tier < 3; ++tier) {
      const double half = 16 - 3.8 * tier;
      const double foot = -10 - 12.0 * tier;
      const WorldPoint tip{0, foot - 22 + tier};
      body().fill({{tip, {half, foot}, {2, foot + 4}, {-half, foot}}, 1}, leaves.middle, leaves.dark);
      body().fill({{tip, {-1, foot + 3.5}, {-half, foot}}, 0.8}, leaves.sunny, leaves.middle);
    }
  }

  void boat() {
    body().fill({{{-12, 3}, {13, 3}}, 2.5, 1.5}, rgb(0xffffff, 0x70));
    body().fill({{{-13, -3}, {14, -3}, {9, 2}, {-9, 2}}, 0.8}, rgb(0xa8703f), timber);
    body().fill({{{0, -3}, {0, -29}}, 0.8}, timber);
    body().fill({{{-2, -24}, {-2, -6}, {-11, -6}}, 0.4}, gfx::white);
    livery().fill({{{1.5, -28}, {13, -6}, {1.5, -6}}, 0.4}, gfx::white, rgb(0xdddddd));
  }

  void well() {
    body().fill(disc({0, 0}, 30, 1), rgb(0xe6d4a4));
    shadow({2, 1}, {12, 3}, 4);
    drum(body(), {0, 0}, 8, 8, 6, stone);
    body().fill(disc({0, -6}, 8), stone);
    body().fill(disc({0, -6}, 5.5), rgb(0x2f7f9c));
    for (const double post : {-7.0, 7.0}) body().fill({{{post, -5}, {post, -17}}, 0.9}, timber);
    drum(livery(), {0, -17}, 11, 0, 9, gfx::white);
  }

  // The ridge runs along x, or in a mirror along y.
  void house(WorldPoint foot, double length, double width, int storeys, bool mirrored) {
    const double eaves = 4 + 11.0 * storeys;
    const double ridge = eaves + 40 * width;
    const auto at = [&](double x, double y, double height) {
      return foot + (mirrored ? solid_point(y, x, height) : solid_point(x, y, height));
    };
    const double side_shade = mirrored ? 0.7 : 0;
    const double end_shade = 0.7 - side_shade;
    const WorldPoint cast{0.6 * eaves + 6, 3};
    const WorldPoint front = at(length, width, 0);
    const WorldPoint right = mirrored ? at(-length, width, 0) : at(length, -width, 0);
    const WorldPoint left = mirrored ? at(length, -width, 0) : at(-length, width, 0);
    body().fill({{left, right, right + cast, front + cast, front}, 1.5, 2}, shade_on_ground);
    body().fill(
        {{at(-length, width, 0), at(length, width, 0), at(length, width, eaves), at(-length, width, eaves)}, 0.3},
        in_shade(plaster, side_shade + 0.2), in_shade(plaster, side_shade));
    body().fill({{at(length, width, 0), at(length, -width, 0), at(length, -width, eaves), at(length, 0, ridge),
                  at(length, width, eaves)},
                 0.3},
                in_shade(plaster, end_shade));
    for (int storey = 0; storey < storeys; ++storey) {
      const double sill = 4.5 + 11 * storey;
      for (const double x : {-0.55 * length, 0.35 * length}) {
        body().fill(
            {{at(x, width, sill), at(x + 0.12, width, sill), at(x + 0.12, width, sill + 5), at(x, width, sill + 5)},
             0.2},
            glass);
      }
    }
    body().fill({{at(length, -0.08, 0), at(length, 0.08, 0), at(length, 0.08, 9), at(length, -0.08, 9)}, 0.4}, timber);
    body().fill({{at(length, 0, eaves + 2)}, 1.7}, glass);

    const double end = length + 0.07;
    const double edge = width + 0.07;
    const gfx::Color roof = in_shade(gfx::white, 0.4 * side_shade);
    livery().fill({{at(end, 0, ridge), at(end, -edge, eaves - 2)}, 1.5}, in_shade(gfx::white, 0.8));
    const std::vector slope{at(-end, 0, ridge), at(end, 0, ridge), at(end, edge, eaves - 2), at(-end, edge, eaves - 2)};
    livery().fill({slope, 1.3}, in_shade(roof, 0.75));
    livery().fill({{slope[0], slope[1], slope[2] + WorldPoint{0, -1}, slope[3] + WorldPoint{0, -1}}, 0.8}, roof,
                  in_shade(roof, 0.2));
    for (const double share : {0.33, 0.66}) {
      livery().fill({{slope[0] + (slope[3] - slope[0]) * share, slope[1] + (slope[2] - slope[1]) * share}, 0.3},
                    rgb(0x000000, 0x22));
    }
    const WorldPoint chimney = at(-0.45 * length, 0.2 * width, ridge - 8 * width);
    livery().fill({{chimney, chimney + WorldPoint{0, -6}}, 2}, rgb(0x9a9290), rgb(0x686064));
  }

  void windmill() {
    square({30, 6}, 12);
    drum(body(), {0, 0}, 19, 12, 52, plaster);
    door({-3, 8});
    body().fill({{{7, -22}, {7, -26}}, 1.6}, glass);
    drum(body(), {0, -52}, 14, 0, 20, rgb(0xa8703f));
    const WorldPoint hub{-5, -52};
    for (int sail = 0; sail < 4; ++sail) {
      const double angle = 0.55 + sail * std::numbers::pi / 2;
      const WorldPoint along{0.88 * std::cos(angle), std::sin(angle)};
      const WorldPoint across = WorldPoint{-0.88 * std::sin(angle), std::cos(angle)} * 11;
      const std::vector cloth{hub + along * 10, hub + along * 40, hub + along * 40 + across, hub + along * 10 + across};
      livery().fill({cloth, 0.9}, rgb(0x77706c));
      livery().fill({cloth, 0}, gfx::white, rgb(0xe4e4e4));
      livery().fill({{hub, hub + along * 42}, 1.1}, rgb(0x504844));
    }
    livery().fill({{hub}, 2.8}, rgb(0x504844));
  }

  void lighthouse() {
    square({36, 7}, 9);
    drum(body(), {0, 0}, 16, 9, 70, gfx::white);
    door({-3, 7});
    for (const double height : {16.0, 44.0})
      drum(livery(), {0, -height}, 16 - height / 10, 14.6 - height / 10, 14, gfx::white);
    drum(body(), {0, -69}, 13, 13, 3, glass);
    body().fill(disc({0, -72}, 13), in_shade(stone, 0.4));
    body().fill({{{0, -79}}, 11, 6}, rgb(0xfff0a0, 0x90));
    drum(body(), {0, -73}, 7, 7, 12, rgb(0xfff0a0));
    drum(livery(), {0, -86}, 10, 0, 13, gfx::white);
    body().fill({{{0, -101}}, 2.4}, gold);
  }

  void castle() {
    square({34, 8}, 14);
    drum(body(), {0, -6}, 14, 13, 50, stone);
    for (const double x : {-6.0, 4.0}) body().fill({{{x, -38}, {x, -43}}, 1.4}, glass);
    spire({0, -56}, 17, 28);
    body().fill({{{-24, 4}, {0, 14}, {0, -8}, {-24, -18}}, 0.4}, stone);
    body().fill({{{24, 4}, {0, 14}, {0, -8}, {24, -18}}, 0.4}, in_shade(stone, 0.7));
    for (const double x : {-13.0, -6.5, 0.0, 6.5, 13.0}) {
      const double y = -9 - 0.42 * std::abs(x);
      body().fill({{{x - 1.5, y}, {x + 1.5, y}, {x + 1.5, y - 3.5}, {x - 1.5, y - 3.5}}, 0.3},
                  in_shade(stone, x > 0 ? 0.55 : 0.12));
    }
    door({-8, 10});
    for (const double x : {-25.0, 25.0}) {
      drum(body(), {x, 3}, 9, 8.5, 32, stone);
      body().fill({{{x - 1, -14}, {x - 1, -18}}, 1.2}, glass);
      spire({x, -29}, 11.5, 20);
    }
  }

  void chapel() {
    square({36, 6}, 10);
    house({-9, -6}, 0.6, 0.42, 1, false);
    const WorldPoint foot{25, 8};
    drum(body(), foot, 11, 10.5, 48, plaster);
    door(foot + WorldPoint{-2, 5});
    body().fill({{foot + WorldPoint{-2, -33}}, 4.6}, timber);
    body().fill({{foot + WorldPoint{-2, -33}}, 3.5}, gold);
    spire(foot + WorldPoint{0, -48}, 13.5, 34);
  }

 private:
  static constexpr gfx::Color shade_on_ground = rgb(0x10303c, 0x6c);

  Canvas& body() { return sprites_.body; }
  Canvas& livery() { return sprites_.livery; }

  // A circle that lies on the ground.
  static Figure disc(WorldPoint centre, double radius, double blur = 0) {
    Figure figure{{}, 0, blur};
    for (int corner = 0; corner < 20; ++corner) {
      const double angle = corner * std::numbers::pi / 10;
      figure.points.push_back(centre + WorldPoint{std::cos(angle), std::sin(angle) / 2} * radius);
    }
    return figure;
  }

  void shadow(WorldPoint from, WorldPoint to, double radius) {
    body().fill({{from, to}, radius, 2.5}, shade_on_ground);
  }

  // The paving under a landmark, and the shadow on it.
  void square(WorldPoint shadow_end, double shadow_radius) {
    body().fill(disc({0, 2}, 46), rgb(0xc4ae80));
    body().fill(disc({0, 1}, 44), rgb(0xeee0b8));
    shadow({6, 2}, shadow_end, shadow_radius);
  }

  void door(WorldPoint foot) { body().fill({{foot + WorldPoint{0, -3}, foot + WorldPoint{0, -9}}, 3}, timber); }

  void spire(WorldPoint foot, double radius, double height) {
    drum(livery(), foot, radius, 0, height, gfx::white);
    body().fill({{foot + WorldPoint{0, -height - 2.5}}, 2.4}, gold);
  }

  void crown(const std::vector<WorldPoint>& clumps, double radius, Foliage leaves) {
    for (const WorldPoint at : clumps) body().fill({{at}, radius}, leaves.middle, leaves.dark);
    for (const WorldPoint at : clumps) {
      const double sun = std::clamp(0.75 - at.x / 25, 0.0, 1.0);
      body().fill({{at + WorldPoint{-0.2, -0.25} * radius}, 0.66 * radius, 0.5}, mix(leaves.middle, leaves.sunny, sun),
                  leaves.middle);
    }
  }

  // The side of a round tower or a cone, in facets.
  static void drum(Canvas& canvas, WorldPoint foot, double bottom, double top, double height, gfx::Color color) {
    constexpr int facets = 6;
    const auto rim = [&](int corner, double radius, double up) {
      const double angle = corner * std::numbers::pi / facets;
      return foot + WorldPoint{-radius * std::cos(angle), radius * std::sin(angle) / 2 - up};
    };
    for (int facet = 0; facet < facets; ++facet) {
      Figure side{{rim(facet, bottom, 0), rim(facet + 1, bottom, 0), rim(facet + 1, top, height)}, 0.4};
      if (top > 0) side.points.push_back(rim(facet, top, height));
      canvas.fill(side, in_shade(color, std::abs(facet - 1) * 0.22));
    }
  }

  PropSprites sprites_;
};

}  // namespace

double reach_of(Prop prop) {
  constexpr std::array<double, prop_count> reaches{0.6,  0.65, 0.6, 0.6, 0.85, 1.7, 1.7, 1.8, 1.7, 1.7,
                                                   1.05, 0.95, 1.7, 1.7, 1.95, 3.4, 3.4, 3.4, 3.4};
  return reaches[static_cast<std::size_t>(prop)];
}

PropSprites paint_prop(Prop prop, double zoom) {
  constexpr Foliage green{rgb(0xa6d860), rgb(0x58a548), rgb(0x276c48)};
  PropPainter painter(prop, zoom);
  switch (prop) {
    case Prop::flowers:
      painter.flowers();
      break;
    case Prop::bush:
      painter.bush(green);
      break;
    case Prop::rock:
      painter.rock();
      break;
    case Prop::sheep:
      painter.sheep();
      break;
    case Prop::crater:
      painter.crater();
      break;
    case Prop::oak:
      painter.broadleaf(green);
      break;
    case Prop::poplar:
      painter.poplar({rgb(0xc8e070), rgb(0x7cb448), rgb(0x3c7c44)});
      break;
    case Prop::pine:
      painter.pine({rgb(0x62b070), rgb(0x2f8060), rgb(0x1b5450)});
      break;
    case Prop::blossom:
      painter.broadleaf({rgb(0xffe6ec), rgb(0xf5b0c4), rgb(0xb8749c)});
      break;
    case Prop::maple:
      painter.broadleaf({rgb(0xffd868), rgb(0xe8a040), rgb(0xa85c38)});
      break;
    case Prop::boat:
      painter.boat();
      break;
    case Prop::well:
      painter.well();
      break;
    case Prop::cottage:
      painter.house({}, 0.56, 0.4, 1, false);
      break;
    case Prop::turned_cottage:
      painter.house({}, 0.56, 0.4, 1, true);
      break;
    case Prop::town_house:
      painter.house({}, 0.44, 0.42, 2, false);
      break;
    case Prop::windmill:
      painter.windmill();
      break;
    case Prop::lighthouse:
      painter.lighthouse();
      break;
    case Prop::castle:
      painter.castle();
      break;
    case Prop::chapel:
      painter.chapel();
      break;
  }
  return painter.take();
}

}  // namespace isosweep::view
