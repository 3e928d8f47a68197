#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "client/view/layers/map_layers.hpp"
#include "proto/limits.hpp"
#include "tests/client/view/themes.hpp"

namespace isosweep::view {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

// On linear RGB: normal sight, then protanopia and deuteranopia after Machado, Oliveira and Fernandes (2009).
constexpr std::array<Matrix, 3> visions{
    Matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    Matrix{{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    Matrix{{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}};
constexpr Matrix to_xyz{{{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}};

std::vector<std::pair<std::string_view, Palette>> all_palettes() {
  std::vector<std::pair<std::string_view, Palette>> palettes;
  for (const std::string_view theme : {"dark", "light", "contrast"}) {
    for (const Look look : {Look::plain, Look::island}) palettes.emplace_back(theme, palette_of(theme, look));
  }
  return palettes;
}

Triple times(const Matrix& matrix, Triple value) {
  Triple result{};
  for (std::size_t row = 0; row < 3; ++row)
    result[row] = matrix[row][0] * value[0] + matrix[row][1] * value[1] + matrix[row][2] * value[2];
  return result;
}

Triple seen_as_xyz(gfx::Color color, const Matrix& vision) {
  const auto linear = [](double byte) {
    return byte <= 10 ? byte / 255 / 12.92 : std::pow((byte / 255 + 0.055) / 1.055, 2.4);
  };
  Triple seen = times(vision, {linear(color.red), linear(color.green), linear(color.blue)});
  for (double& channel : seen) channel = std::clamp(channel, 0.0, 1.0);
  return times(to_xyz, seen);
}

Triple lab_of(Triple xyz) {
  const auto bent = [](double share) { return share > 0.008856 ? std::cbrt(share) : 7.787 * share + 16.0 / 116; };
  const double y = bent(xyz[1]);
  return {116 * y - 16, 500 * (bent(xyz[0] / 0.9505) - y), 200 * (y - bent(xyz[2] / 1.089))};
}

// The CIE76 distance of the closest pair, for whichever kind of sight sees them closest. About 2 is just noticeable.
double least_difference(const std::vector<gfx::Color>& colors) {
  double least = std::numeric_limits<double>::max();
  for (const Matrix& vision : visions) {
    for (std::size_t first = 0; first < colors.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        const Triple a = lab_of(seen_as_xyz(colors[first], vision));
        const Triple b = lab_of(seen_as_xyz(colors[second], vision));
        least = std::min(least, std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
      }
    }
  }
  return least;
}

double contrast_between(gfx::Color a, gfx::Color b, const Matrix& vision = visions[0]) {
  const double ratio = (seen_as_xyz(a, vision)[1] + 0.05) / (seen_as_xyz(b, vision)[1] + 0.05);
  return std::max(ratio, 1 / ratio);
}

TEST(Palette, TheSimulationConfusesARedWithAGreen) {
  EXPECT_LT(least_difference({gfx::rgb(0xd06040), gfx::rgb(0x789038)}), 8);
}

TEST(Palette, DigitsStayDistinctAndReadableWithoutRedOrGreenSight) {
  for (const auto& [theme, palette] : all_palettes()) {
    EXPECT_GE(least_difference({palette.numbers.begin(), palette.numbers.end()}), 15) << theme;
    EXPECT_GE(least_difference({palette.numbers.begin(), palette.numbers.begin() + 3}), 25) << theme;
    for (const gfx::Color number : palette.numbers) {
      EXPECT_GE(contrast_between(number, palette.floor), theme == "contrast" ? 7 : 4.5) << theme;
      for (const Matrix& vision : visions) EXPECT_GE(contrast_between(number, palette.floor, vision), 3.5) << theme;
    }
  }
}

TEST(Palette, PlayersStayDistinctFromEachOtherAndFromTheBlocksThatTheyFlag) {
  const auto palettes = all_palettes();
  std::vector<gfx::Color> players;
  for (int player = 0; player < proto::player_colors; ++player) {
    players.push_back(player_color(player));
    EXPECT_GE(contrast_between(players.back(), ink_color()), 5);
    for (const auto& [theme, palette] : palettes)
      EXPECT_GE(least_difference({players.back(), palette.flagged_top}), 10) << theme << ' ' << player;
  }
  EXPECT_GE(least_difference(players), 15);
}

TEST(Palette, FinishedGroundIsCalmerThanOpenWork) {
  for (const auto& [theme, palette] : all_palettes()) {
    EXPECT_GE(least_difference({palette.block_top, palette.flagged_top}), 15) << theme;
    for (int number = 1; const gfx::Color color : palette.numbers) {
      const double finished = contrast_between(finished_color(palette, number++), palette.empty_floor);
      EXPECT_GE(finished, theme == "contrast" ? 3 : 1.75) << theme;
      EXPECT_LE(finished, 0.6 * contrast_between(color, palette.floor)) << theme;
    }
  }
}

TEST(Palette, TheFrontierStandsOutAndTerritoriesStayApartOnTheMap) {
  for (const auto& [theme, palette] : all_palettes()) {
    EXPECT_GE(least_difference({palette.block_top, palette.distant_top}), 10) << theme;
    for (const bool perfect : {false, true}) {
      std::vector<gfx::Color> territories;
      territories.reserve(proto::player_colors);
      for (int color = 0; color < proto::player_colors; ++color)
        territories.push_back(territory_color(palette, {true, perfect, color}));
      EXPECT_GE(least_difference(territories), 10) << theme;
    }
  }
}

}  // namespace
}  // namespace isosweep::view
