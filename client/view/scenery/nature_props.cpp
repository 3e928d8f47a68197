#include <algorithm>
#include <array>
#include <vector>

#include "client/view/paint/scatter.hpp"
#include "client/view/scenery/prop_brush.hpp"

namespace isosweep::view {
namespace {

struct Foliage {
  gfx::Color sunny;
  gfx::Color middle;
  gfx::Color dark;
};

void crown(PropBrush& brush, const std::vector<WorldPoint>& clumps, double radius, Foliage leaves) {
  for (const WorldPoint at : clumps) brush.body.fill({{at}, radius}, leaves.middle, leaves.dark);
  for (const WorldPoint at : clumps) {
    const double sun = std::clamp(0.75 - at.x / 25, 0.0, 1.0);
    brush.body.fill({{at + WorldPoint{-0.2, -0.25} * radius}, 0.66 * radius, 0.5},
                    mix(leaves.middle, leaves.sunny, sun), leaves.middle);
  }
}

void flowers(PropBrush& brush) {
  for (int stem = 0; stem < 7; ++stem) {
    const WorldPoint foot{30 * scatter(stem, 1) - 15, 12 * scatter(stem, 2) - 5};
    brush.body.fill({{foot, foot + WorldPoint{0, -3}}, 0.6}, rgb(0x4c9444));
    brush.body.fill({{foot + WorldPoint{0, -4}}, 1.5}, stem % 3 == 0 ? rgb(0xffe27a) : rgb(0xfffaf0));
  }
}

void bush(PropBrush& brush, Foliage leaves) {
  brush.shadow({-3, 1}, {10, 2}, 4);
  crown(brush, {{-6, -4}, {6, -4}, {0, -8}}, 7, leaves);
}

void rock(PropBrush& brush) {
  brush.shadow({-4, 2}, {11, 3}, 3);
  brush.body.fill({{{-10, 2}, {-6, -9}, {3, -12}, {10, -3}, {9, 3}, {0, 5}}, 1}, in_shade(stone, 0.9));
  brush.body.fill({{{-10, 1}, {-6, -9}, {3, -12}, {2, -4}, {-2, 4}}, 0.8}, stone, in_shade(stone, 0.35));
}

void sheep(PropBrush& brush) {
  for (const WorldPoint at : {WorldPoint{7, -4}, {-8, 3}}) {
    brush.shadow(at, at + WorldPoint{5, 0}, 2);
    for (const double leg : {-2.5, 2.5})
      brush.body.fill({{at + WorldPoint{leg, 0}, at + WorldPoint{leg, -4}}, 0.7}, glass);
    brush.body.fill({{at + WorldPoint{-2, -5.5}, at + WorldPoint{2, -5.5}}, 3.6}, gfx::white, in_shade(plaster, 0.3));
    brush.body.fill({{at + WorldPoint{-6, -6.5}}, 2}, rgb(0x3a3440));
  }
}

void crater(PropBrush& brush) {
  brush.body.fill(disc({0, 0}, 30, 4), rgb(0x2e241e, 0xb0));
  brush.body.fill(disc({0, -1}, 25), rgb(0xa88058), rgb(0x74563c));
  brush.body.fill(disc({0, -2}, 19), rgb(0x1e1816), rgb(0x58402f));
  brush.body.fill(disc({1, 1}, 9, 1.5), rgb(0x1e1816, 0xc0));
}

void broadleaf(PropBrush& brush, Foliage leaves) {
  brush.shadow({3, 1}, {21, 4}, 8.5);
  brush.body.fill({{{0, 0}, {0, -18}}, 2.4}, in_shade(timber, 0.8), timber);
  crown(brush, {{-10, -23}, {10, -23}, {0, -19}, {5, -35}, {-5, -34}}, 12, leaves);
}

void poplar(PropBrush& brush, Foliage leaves) {
  brush.shadow({2, 0}, {20, 4}, 5);
  brush.body.fill({{{0, 0}, {0, -14}}, 1.8}, timber);
  brush.body.fill({{{0, -43}, {3, -22}, {0, -17}, {-3, -22}}, 8}, leaves.middle, leaves.dark);
  brush.body.fill({{{-1.5, -43}, {-1, -26}, {-4.5, -24}}, 5, 0.5}, leaves.sunny, leaves.middle);
}

void pine(PropBrush& brush, Foliage leaves) {
  brush.shadow({2, 0}, {19, 4}, 6);
  brush.body.fill({{{0, 0}, {0, -10}}, 2}, in_shade(timber, 0.6));
  for (int tier = 0; tier < 3; ++tier) {
    const double half = 16 - 3.8 * tier;
    const double foot = -10 - 12.0 * tier;
    const WorldPoint tip{0, foot - 22 + tier};
    brush.body.fill({{tip, {half, foot}, {2, foot + 4}, {-half, foot}}, 1}, leaves.middle, leaves.dark);
    brush.body.fill({{tip, {-1, foot + 3.5}, {-half, foot}}, 0.8}, leaves.sunny, leaves.middle);
  }
}

void tuft(PropBrush& brush) {
  for (int blade = 0; blade < 9; ++blade) {
    const WorldPoint foot{26 * scatter(blade, 3) - 13, 9 * scatter(blade, 4) - 3};
    const WorldPoint tip = foot + WorldPoint{5 * scatter(blade, 5) - 2, -6 - 4 * scatter(blade, 6)};
    brush.body.fill({{foot + WorldPoint{-1, 0}, tip, foot + WorldPoint{1, 0}}, 0.3}, rgb(0xfff4b8), rgb(0x8c8c50));
  }
}

void heather(PropBrush& brush) {
  brush.shadow({-8, 1}, {12, 2}, 3);
  crown(brush, {{-9, -2}, {9, -1}, {0, -5}, {1, 1}}, 5.5, {rgb(0xf4c4ec), rgb(0xc488cc), rgb(0x6c4c88)});
}

void mound(PropBrush& brush) {
  brush.shadow({4, 4}, {40, 8}, 10);
  const std::vector<WorldPoint> outline{{-48, 4},  {-30, -18}, {-8, -29}, {14, -26},
                                        {34, -12}, {48, 4},    {20, 13},  {-20, 13}};
  brush.body.fill({outline, 4, 1}, rgb(0xb89468), rgb(0x846848, 0xc0));
  brush.body.fill({{{-42, 2}, {-27, -17}, {-8, -26}, {4, -22}, {-6, -2}, {-22, 7}}, 4, 3}, rgb(0xf0d8a0),
                  rgb(0xd0b07c, 0x40));
}

void peak(PropBrush& brush) {
  const auto crag = [&brush](WorldPoint foot, double half, double height) {
    const WorldPoint top = foot + WorldPoint{-0.08 * half, -height};
    const WorldPoint left = foot + WorldPoint{-half, 0};
    const WorldPoint right = foot + WorldPoint{half, 0};
    const WorldPoint front = foot + WorldPoint{0.15 * half, 0.42 * half};
    brush.body.fill({{top, right, front}, 1}, rgb(0x6c7490), rgb(0x565c74));
    brush.body.fill({{top, front, left}, 1}, rgb(0xd0d0d8), rgb(0x989cac));
    const auto below = [top](WorldPoint to, double share) { return top + (to - top) * share; };
    brush.body.fill({{top, below(right, 0.3), below(front, 0.36)}, 1}, rgb(0xc0cce8));
    brush.body.fill({{top, below(front, 0.36), below(front + (left - front) * 0.5, 0.4), below(left, 0.28)}, 1},
                    gfx::white);
  };
  brush.shadow({10, 8}, {52, 10}, 13);
  crag({-4, -2}, 50, 92);
  crag({32, 8}, 28, 46);
  crag({-34, 10}, 26, 36);
}

void cairn(PropBrush& brush) {
  brush.shadow({-4, 3}, {9, 4}, 3);
  const std::vector<WorldPoint> outline{{-9, 3}, {-6, -8}, {2, -12}, {8, -5}, {9, 3}, {0, 6}};
  brush.livery.fill({outline, 1.8}, rgb(0x545464));
  brush.livery.fill({outline, 0.8}, rgb(0xb8b8c8), rgb(0x9090a4));
  brush.livery.fill({{{-9, 2}, {-6, -8}, {2, -12}, {2, -3}, {-1, 5}}, 0.6}, gfx::white, rgb(0xdcdce0));
}

void sapling(PropBrush& brush) {
  brush.shadow({2, 2}, {12, 4}, 5);
  brush.body.fill({{{0, 2}, {0, -9}}, 1.7}, in_shade(timber, 0.8), timber);
  constexpr std::array clumps{WorldPoint{-5.5, -13}, WorldPoint{5.5, -13}, WorldPoint{0, -20}};
  for (const WorldPoint at : clumps) brush.livery.fill({{at}, 7.8}, rgb(0xb4b4c0), rgb(0x6c6c84));
  for (const WorldPoint at : clumps)
    brush.livery.fill({{at + WorldPoint{-1.4, -1.8}}, 5.4, 0.5}, gfx::white, rgb(0xc4c4cc));
}

}  // namespace

void paint_nature(PropBrush& brush, Prop prop) {
  constexpr Foliage green{rgb(0xa6d860), rgb(0x58a548), rgb(0x276c48)};
  switch (prop) {
    case Prop::flowers:
      return flowers(brush);
    case Prop::bush:
      return bush(brush, green);
    case Prop::rock:
      return rock(brush);
    case Prop::sheep:
      return sheep(brush);
    case Prop::crater:
      return crater(brush);
    case Prop::oak:
      return broadleaf(brush, green);
    case Prop::poplar:
      return poplar(brush, {rgb(0xc8e070), rgb(0x7cb448), rgb(0x3c7c44)});
    case Prop::pine:
      return pine(brush, {rgb(0x62b070), rgb(0x2f8060), rgb(0x1b5450)});
    case Prop::blossom:
      return broadleaf(brush, {rgb(0xffe6ec), rgb(0xf5b0c4), rgb(0xb8749c)});
    case Prop::maple:
      return broadleaf(brush, {rgb(0xffd868), rgb(0xe8a040), rgb(0xa85c38)});
    case Prop::tuft:
      return tuft(brush);
    case Prop::heather:
      return heather(brush);
    case Prop::mound:
      return mound(brush);
    case Prop::peak:
      return peak(brush);
    case Prop::cairn:
      return cairn(brush);
    case Prop::sapling:
      return sapling(brush);
    default:
      return;
  }
}

}  // namespace isosweep::view
