#include "client/view/paint/scroll_cache.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace isosweep::view {
namespace {

constexpr int cell_pixels = ScrollCache::cell_side;

// Keeps what was last drawn on it.
struct RecordingSurface final : gfx::Surface, gfx::Offscreen, gfx::Texture {
  explicit RecordingSurface(gfx::PixelSize given) : extent(given) {}

  [[nodiscard]] gfx::PixelSize size() const override { return extent; }
  void clear(gfx::Color /*color*/) override {}
  void draw(std::span<const gfx::Vertex> vertices, const gfx::DrawState& /*state*/) override {
    drawn.assign(vertices.begin(), vertices.end());
  }
  [[nodiscard]] gfx::Rect clip() const override { return area; }
  void set_clip(gfx::Rect rect) override { area = rect; }
  [[nodiscard]] std::unique_ptr<gfx::Texture> make_texture(gfx::PixelSize /*size*/) override { return nullptr; }
  [[nodiscard]] std::unique_ptr<gfx::Offscreen> make_offscreen(gfx::PixelSize size) override {
    return has_offscreens ? std::make_unique<RecordingSurface>(size) : nullptr;
  }
  [[nodiscard]] std::uint64_t generation() const override { return 0; }
  [[nodiscard]] gfx::Surface& surface() override { return *this; }
  void finish() override {}
  [[nodiscard]] const gfx::Texture& picture() const override { return *this; }
  [[nodiscard]] std::vector<gfx::Color> pixels() override { return {}; }
  void write(gfx::PixelRect /*area*/, std::span<const gfx::Color> /*pixels*/) override {}
  void set_smooth(bool /*smooth*/) override {}

  gfx::PixelSize extent;
  gfx::Rect area;
  std::vector<gfx::Vertex> drawn;
  bool has_offscreens = true;
};

TilePos cell_holding(ScreenPoint point) {
  return {static_cast<int>(std::floor(point.x / cell_pixels)), static_cast<int>(std::floor(point.y / cell_pixels))};
}

TEST(ScrollCache, ShowsEachPlaceAsLastChangedAndPaintsOnlyWhatItMust) {
  std::mt19937 random(16);
  const auto between = [&](int low, int high) { return 1.0 * std::uniform_int_distribution(low, high)(random); };
  const ScreenRect window{0, 0, 500, 320};
  RecordingSurface surface({500, 320});
  ScrollCache cache;
  Lens lens;
  std::map<TilePos, int> versions;                   // by cell of the board
  std::map<TilePos, std::pair<TilePos, int>> slots;  // what was painted there
  int painted = 0;
  const auto paint = [&](gfx::Surface& target, const Lens& shifted, ScreenRect area) {
    EXPECT_EQ(intersection(target.clip(), target.size().rect()), target.clip());
    const TilePos first = cell_holding({area.x, area.y});
    for_each_tile(
        {first.x, first.y, static_cast<int>(area.width) / cell_pixels, static_cast<int>(area.height) / cell_pixels},
        [&](TilePos slot) {
          const TilePos place = cell_holding(ScreenPoint{1.0 * slot.x, 1.0 * slot.y} * cell_pixels - shifted.origin);
          slots[slot] = {place, versions[place]};
          ++painted;
        });
  };

  for (int step = 0; step < 300; ++step) {
    const int stride = step % 50 == 0 ? 900 : 40;
    lens.origin = lens.origin + ScreenPoint{between(-stride, stride), between(-stride, stride)};
    const ScreenPoint changed{between(-100, 600), between(-100, 400)};
    ++versions[cell_holding(changed - lens.origin)];
    cache.spoil(lens, {changed.x, changed.y, 1, 1});
    const gfx::Rect hidden{static_cast<float>(between(0, 400)), static_cast<float>(between(0, 220)), 61, 41};
    cache.draw(surface, lens, window, std::span(&hidden, 1), paint);

    double covered = 0;
    for (std::size_t index = 0; index < surface.drawn.size(); index += 6) {
      const gfx::Vertex low = surface.drawn[index];
      const gfx::Vertex high = surface.drawn[index + 2];
      const gfx::Rect part{low.position.x, low.position.y, high.position.x - low.position.x,
                           high.position.y - low.position.y};
      ASSERT_TRUE(intersection(part, hidden.grown(-1)).empty());
      covered += (high.position.x - low.position.x) * (high.position.y - low.position.y);
      for (int sample = 0; sample < 20; ++sample) {
        const ScreenPoint inside{between(0, static_cast<int>(high.position.x - low.position.x) - 1),
                                 between(0, static_cast<int>(high.position.y - low.position.y) - 1)};
        const TilePos place = cell_holding(ScreenPoint{low.position.x, low.position.y} + inside - lens.origin);
        ASSERT_EQ(slots[cell_holding(ScreenPoint{low.texel.x, low.texel.y} + inside)],
                  std::pair(place, versions[place]));
      }
    }
    ASSERT_EQ(covered, window.width * window.height - 60 * 40);
  }
  EXPECT_LT(painted, 300 * 30);
  painted = 0;
  cache.draw(surface, lens, window, {}, paint);
  EXPECT_EQ(painted, 0);
}

TEST(ScrollCache, PaintsStraightOnTheWindowWhereThereIsNothingOffScreen) {
  RecordingSurface surface({500, 320});
  surface.has_offscreens = false;
  ScrollCache cache;
  int painted = 0;
  for (int step = 0; step < 2; ++step) {
    cache.draw(surface, {}, {0, 0, 500, 320}, {}, [&](gfx::Surface& target, const Lens&, ScreenRect area) {
      painted += &target == &surface && area == ScreenRect{0, 0, 500, 320} ? 1 : 0;
    });
  }
  EXPECT_EQ(painted, 2);
}

}  // namespace
}  // namespace isosweep::view
