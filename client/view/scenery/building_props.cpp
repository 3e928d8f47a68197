#include <cmath>
#include <numbers>
#include <vector>

#include "client/view/scenery/prop_brush.hpp"

namespace isosweep::view {
namespace {

constexpr gfx::Color gold = rgb(0xffd24a);

// Tiles along the grid, and the world's pixels upwards.
WorldPoint solid_point(double x, double y, double height) { return {(x - y) * 32, (x + y) * 16 - height}; }

// The side of a round tower or a cone, in facets.
void drum(Canvas& canvas, WorldPoint foot, double bottom, double top, double height, gfx::Color color) {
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

// The paving under a landmark, and the shadow on it.
void square(PropBrush& brush, WorldPoint shadow_end, double shadow_radius) {
  brush.body.fill(disc({0, 2}, 46), rgb(0xc4ae80));
  brush.body.fill(disc({0, 1}, 44), rgb(0xeee0b8));
  brush.shadow({6, 2}, shadow_end, shadow_radius);
}

void door(PropBrush& brush, WorldPoint foot) {
  brush.body.fill({{foot + WorldPoint{0, -3}, foot + WorldPoint{0, -9}}, 3}, timber);
}

void spire(PropBrush& brush, WorldPoint foot, double radius, double height) {
  drum(brush.livery, foot, radius, 0, height, gfx::white);
  brush.body.fill({{foot + WorldPoint{0, -height - 2.5}}, 2.4}, gold);
}

void boat(PropBrush& brush) {
  brush.body.fill({{{-12, 3}, {13, 3}}, 2.5, 1.5}, rgb(0xffffff, 0x70));
  brush.body.fill({{{-13, -3}, {14, -3}, {9, 2}, {-9, 2}}, 0.8}, rgb(0xa8703f), timber);
  brush.body.fill({{{0, -3}, {0, -29}}, 0.8}, timber);
  brush.body.fill({{{-2, -24}, {-2, -6}, {-11, -6}}, 0.4}, gfx::white);
  brush.livery.fill({{{1.5, -28}, {13, -6}, {1.5, -6}}, 0.4}, gfx::white, rgb(0xdddddd));
}

void well(PropBrush& brush) {
  brush.body.fill(disc({0, 0}, 30, 1), rgb(0xe6d4a4));
  brush.shadow({2, 1}, {12, 3}, 4);
  drum(brush.body, {0, 0}, 8, 8, 6, stone);
  brush.body.fill(disc({0, -6}, 8), stone);
  brush.body.fill(disc({0, -6}, 5.5), rgb(0x2f7f9c));
  for (const double post : {-7.0, 7.0}) brush.body.fill({{{post, -5}, {post, -17}}, 0.9}, timber);
  drum(brush.livery, {0, -17}, 11, 0, 9, gfx::white);
}

// The ridge runs along x, or in a mirror along y.
void house(PropBrush& brush, WorldPoint foot, double length, double width, int storeys, bool mirrored) {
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
  brush.body.fill({{left, right, right + cast, front + cast, front}, 1.5, 2}, shade_on_ground);
  brush.body.fill(
      {{at(-length, width, 0), at(length, width, 0), at(length, width, eaves), at(-length, width, eaves)}, 0.3},
      in_shade(plaster, side_shade + 0.2), in_shade(plaster, side_shade));
  brush.body.fill({{at(length, width, 0), at(length, -width, 0), at(length, -width, eaves), at(length, 0, ridge),
                    at(length, width, eaves)},
                   0.3},
                  in_shade(plaster, end_shade));
  for (int storey = 0; storey < storeys; ++storey) {
    const double sill = 4.5 + 11 * storey;
    for (const double x : {-0.55 * length, 0.35 * length}) {
      brush.body.fill(
          {{at(x, width, sill), at(x + 0.12, width, sill), at(x + 0.12, width, sill + 5), at(x, width, sill + 5)}, 0.2},
          glass);
    }
  }
  brush.body.fill({{at(length, -0.08, 0), at(length, 0.08, 0), at(length, 0.08, 9), at(length, -0.08, 9)}, 0.4},
                  timber);
  brush.body.fill({{at(length, 0, eaves + 2)}, 1.7}, glass);

  const double end = length + 0.07;
  const double edge = width + 0.07;
  const gfx::Color roof = in_shade(gfx::white, 0.4 * side_shade);
  brush.livery.fill({{at(end, 0, ridge), at(end, -edge, eaves - 2)}, 1.5}, in_shade(gfx::white, 0.8));
  const std::vector slope{at(-end, 0, ridge), at(end, 0, ridge), at(end, edge, eaves - 2), at(-end, edge, eaves - 2)};
  brush.livery.fill({slope, 1.3}, in_shade(roof, 0.75));
  brush.livery.fill({{slope[0], slope[1], slope[2] + WorldPoint{0, -1}, slope[3] + WorldPoint{0, -1}}, 0.8}, roof,
                    in_shade(roof, 0.2));
  for (const double share : {0.33, 0.66}) {
    brush.livery.fill({{slope[0] + (slope[3] - slope[0]) * share, slope[1] + (slope[2] - slope[1]) * share}, 0.3},
                      rgb(0x000000, 0x22));
  }
  const WorldPoint chimney = at(-0.45 * length, 0.2 * width, ridge - 8 * width);
  brush.livery.fill({{chimney, chimney + WorldPoint{0, -6}}, 2}, rgb(0x9a9290), rgb(0x686064));
}

void windmill(PropBrush& brush) {
  square(brush, {30, 6}, 12);
  drum(brush.body, {0, 0}, 19, 12, 52, plaster);
  door(brush, {-3, 8});
  brush.body.fill({{{7, -22}, {7, -26}}, 1.6}, glass);
  drum(brush.body, {0, -52}, 14, 0, 20, rgb(0xa8703f));
  const WorldPoint hub{-5, -52};
  for (int sail = 0; sail < 4; ++sail) {
    const double angle = 0.55 + sail * std::numbers::pi / 2;
    const WorldPoint along{0.88 * std::cos(angle), std::sin(angle)};
    const WorldPoint across = WorldPoint{-0.88 * std::sin(angle), std::cos(angle)} * 11;
    const std::vector cloth{hub + along * 10, hub + along * 40, hub + along * 40 + across, hub + along * 10 + across};
    brush.livery.fill({cloth, 0.9}, rgb(0x77706c));
    brush.livery.fill({cloth, 0}, gfx::white, rgb(0xe4e4e4));
    brush.livery.fill({{hub, hub + along * 42}, 1.1}, rgb(0x504844));
  }
  brush.livery.fill({{hub}, 2.8}, rgb(0x504844));
}

void castle(PropBrush& brush) {
  square(brush, {34, 8}, 14);
  drum(brush.body, {0, -6}, 14, 13, 50, stone);
  for (const double x : {-6.0, 4.0}) brush.body.fill({{{x, -38}, {x, -43}}, 1.4}, glass);
  spire(brush, {0, -56}, 17, 28);
  brush.body.fill({{{-24, 4}, {0, 14}, {0, -8}, {-24, -18}}, 0.4}, stone);
  brush.body.fill({{{24, 4}, {0, 14}, {0, -8}, {24, -18}}, 0.4}, in_shade(stone, 0.7));
  for (const double x : {-13.0, -6.5, 0.0, 6.5, 13.0}) {
    const double y = -9 - 0.42 * std::abs(x);
    brush.body.fill({{{x - 1.5, y}, {x + 1.5, y}, {x + 1.5, y - 3.5}, {x - 1.5, y - 3.5}}, 0.3},
                    in_shade(stone, x > 0 ? 0.55 : 0.12));
  }
  door(brush, {-8, 10});
  for (const double x : {-25.0, 25.0}) {
    drum(brush.body, {x, 3}, 9, 8.5, 32, stone);
    brush.body.fill({{{x - 1, -14}, {x - 1, -18}}, 1.2}, glass);
    spire(brush, {x, -29}, 11.5, 20);
  }
}

void chapel(PropBrush& brush) {
  square(brush, {36, 6}, 10);
  house(brush, {-9, -6}, 0.6, 0.42, 1, false);
  const WorldPoint foot{25, 8};
  drum(brush.body, foot, 11, 10.5, 48, plaster);
  door(brush, foot + WorldPoint{-2, 5});
  brush.body.fill({{foot + WorldPoint{-2, -33}}, 4.6}, timber);
  brush.body.fill({{foot + WorldPoint{-2, -33}}, 3.5}, gold);
  spire(brush, foot + WorldPoint{0, -48}, 13.5, 34);
}

void lighthouse(PropBrush& brush) {
  square(brush, {36, 7}, 9);
  drum(brush.body, {0, 0}, 16, 9, 70, gfx::white);
  door(brush, {-3, 7});
  for (const double height : {16.0, 44.0})
    drum(brush.livery, {0, -height}, 16 - height / 10, 14.6 - height / 10, 14, gfx::white);
  drum(brush.body, {0, -69}, 13, 13, 3, glass);
  brush.body.fill(disc({0, -72}, 13), in_shade(stone, 0.4));
  brush.body.fill({{{0, -79}}, 11, 6}, rgb(0xfff0a0, 0x90));
  drum(brush.body, {0, -73}, 7, 7, 12, rgb(0xfff0a0));
  drum(brush.livery, {0, -86}, 10, 0, 13, gfx::white);
  brush.body.fill({{{0, -101}}, 2.4}, gold);
}

void camp(PropBrush& brush) {
  brush.body.fill(disc({0, 2}, 52, 2), rgb(0xdcc490));
  brush.body.fill({{{4, -8}, {4, -74}}, 1.2}, timber);
  brush.livery.fill({{{6, -74}, {32, -66}, {6, -57}}, 0.8}, gfx::white, rgb(0xcccccc));
  for (const WorldPoint foot : {WorldPoint{-24, -2}, WorldPoint{27, 2}}) {
    brush.shadow(foot + WorldPoint{4, 2}, foot + WorldPoint{24, 6}, 7);
    drum(brush.body, foot, 23, 13, 17, plaster);
    drum(brush.livery, foot + WorldPoint{0, -17}, 14, 0, 22, gfx::white);
    brush.body.fill({{foot + WorldPoint{-9, 9}, foot + WorldPoint{-3, -8}, foot + WorldPoint{4, 10}}, 0.5}, glass);
  }
  brush.body.fill(disc({0, 20}, 9), rgb(0x584840));
  brush.body.fill({{{0, 14}}, 9, 6}, rgb(0xffc050, 0x90));
  brush.body.fill({{{-5, 20}, {0, 5}, {5, 20}}, 1.2}, gold, rgb(0xf06020));
}

void column(PropBrush& brush, WorldPoint foot, double height) {
  brush.shadow(foot, foot + WorldPoint{0.35 * height, 3}, 3.5);
  drum(brush.body, foot, 6, 5.4, height, plaster);
  brush.body.fill(disc(foot + WorldPoint{0, -height}, 5.6), gfx::white);
}

void ruin(PropBrush& brush) {
  brush.body.fill({{{-52, 4}, {0, -22}, {52, 4}, {0, 30}}, 1}, in_shade(stone, 0.9));
  brush.body.fill({{{-52, 0}, {0, -26}, {52, 0}, {0, 26}}, 1}, rgb(0xe8dcc0), stone);
  column(brush, {0, -17}, 56);
  column(brush, {-20, -7}, 56);
  brush.body.fill({{{-27, -60}, {7, -77}, {7, -85}, {-27, -68}}, 1.2}, plaster, in_shade(plaster, 0.4));
  column(brush, {21, -7}, 38);
  column(brush, {-37, 2}, 22);
  column(brush, {37, 2}, 13);
  brush.body.fill({{{-8, 9}, {10, 16}}, 5}, plaster, in_shade(plaster, 0.8));
  brush.livery.fill({{{-16, -60}, {-5, -65}, {-5, -38}, {-16, -33}}, 0.5}, gfx::white, rgb(0xbbbbbb));
}

void monument(PropBrush& brush) {
  square(brush, {38, 8}, 7);
  column(brush, {0, -17}, 24);
  drum(brush.body, {0, 3}, 20, 19, 7, stone);
  brush.body.fill(disc({0, -4}, 19), gfx::white);
  brush.body.fill({{{-11, -6}, {0, -1}, {0, -80}, {-7, -83}}, 0.5}, gfx::white, plaster);
  brush.body.fill({{{11, -6}, {0, -1}, {0, -80}, {7, -83}}, 0.5}, in_shade(plaster, 0.6));
  brush.body.fill({{{-7, -83}, {0, -99}, {7, -83}, {0, -80}}, 0.6}, rgb(0xfff0a0), gold);
  for (const double x : {-33.0, 33.0}) {
    column(brush, {x, 3}, 24);
    brush.livery.fill({{{x - 4, -23}, {x, -38}, {x + 4, -23}}, 1.6}, gfx::white, rgb(0xcccccc));
  }
}

}  // namespace

void paint_building(PropBrush& brush, Prop prop) {
  switch (prop) {
    case Prop::boat:
      return boat(brush);
    case Prop::well:
      return well(brush);
    case Prop::cottage:
      return house(brush, {}, 0.56, 0.4, 1, false);
    case Prop::turned_cottage:
      return house(brush, {}, 0.56, 0.4, 1, true);
    case Prop::town_house:
      return house(brush, {}, 0.44, 0.42, 2, false);
    case Prop::windmill:
      return windmill(brush);
    case Prop::lighthouse:
      return lighthouse(brush);
    case Prop::castle:
      return castle(brush);
    case Prop::chapel:
      return chapel(brush);
    case Prop::camp:
      return camp(brush);
    case Prop::ruin:
      return ruin(brush);
    case Prop::monument:
      return monument(brush);
    default:
      return;
  }
}

}  // namespace isosweep::view
