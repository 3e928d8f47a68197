#include "client/app/application.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "common/formats/replay_file.hpp"

namespace isosweep::app {
namespace {

using namespace std::chrono_literals;

// A graphics context that draws nothing, and fails the test when something from before its loss is used.
struct FakeContext {
  std::uint64_t generation = 0;
  int textures_made = 0;
  std::size_t vertices = 0;
};

struct FakeTexture final : gfx::Texture {
  FakeTexture(FakeContext& owner, gfx::PixelSize size) : context(owner), extent(size) { ++context.textures_made; }

  void use() const { EXPECT_EQ(generation, context.generation) << "a lost texture was used"; }
  [[nodiscard]] gfx::PixelSize size() const override { return extent; }
  void write(gfx::PixelRect area, std::span<const gfx::Color> pixels) override {
    use();
    EXPECT_EQ(std::ssize(pixels), area.width * area.height);
    EXPECT_TRUE(area.right() <= extent.width && area.bottom() <= extent.height);
  }
  void set_smooth(bool /*smooth*/) override { use(); }

  FakeContext& context;
  gfx::PixelSize extent;
  std::uint64_t generation = context.generation;
};

struct FakeSurface final : gfx::Surface, gfx::Offscreen {
  FakeSurface(FakeContext& owner, gfx::PixelSize size) : context(owner), texture(owner, size) {}

  [[nodiscard]] gfx::PixelSize size() const override { return texture.size(); }
  void clear(gfx::Color /*color*/) override { area = size().rect(); }
  void draw(std::span<const gfx::Vertex> vertices, const gfx::DrawState& state) override {
    if (state.texture != nullptr) static_cast<const FakeTexture*>(state.texture)->use();
    EXPECT_EQ(vertices.size() % 3, 0U);
    context.vertices += vertices.size();
  }
  [[nodiscard]] gfx::Rect clip() const override { return area; }
  void set_clip(gfx::Rect rect) override {
    EXPECT_FALSE(rect.empty());
    area = rect;
  }
  [[nodiscard]] std::unique_ptr<gfx::Texture> make_texture(gfx::PixelSize size) override {
    return std::make_unique<FakeTexture>(context, size);
  }
  [[nodiscard]] std::unique_ptr<gfx::Offscreen> make_offscreen(gfx::PixelSize size) override {
    return std::make_unique<FakeSurface>(context, size);
  }
  [[nodiscard]] std::uint64_t generation() const override { return context.generation; }

  [[nodiscard]] gfx::Surface& surface() override { return *this; }
  void finish() override { texture.use(); }
  [[nodiscard]] const gfx::Texture& picture() const override { return texture; }

  FakeContext& context;
  FakeTexture texture;
  gfx::Rect area;
};

struct FakeWindow final : WindowBackend {
  ui::WindowNews poll(std::optional<ui::Point> /*spot*/) override { return std::exchange(news, {}); }
  [[nodiscard]] gfx::PixelSize size() const override { return surface.size(); }
  [[nodiscard]] bool visible() const override { return true; }
  void set_title(const std::string& /*title*/) override {}
  gfx::Surface& begin_frame(std::optional<gfx::Rect> /*changed*/) override { return surface; }
  void end_frame() override { ++frames; }

  FakeContext context;
  FakeSurface surface{context, {800, 1000}};
  ui::WindowNews news;
  int frames = 0;
};

class Ticking : public ::testing::Test {
 protected:
  void start(Launch launch, screens::Platform platform = {}) {
    launch.describe = [this](const std::string& json) { description = nlohmann::json::parse(json); };
    application.emplace(window, std::move(platform), std::move(launch));
    run_for(1s);
  }
  void run_for(screens::Clock::duration length) {
    for (const auto end = now + length; now < end;) now = application->tick(now);
  }
  // Returns how many vertices two frames took: the first after a change, and one of the board at rest.
  std::size_t redraw() {
    window.context.vertices = 0;
    for (int frame = 0; frame < 2; ++frame) {
      window.news.damaged = true;
      run_for(100ms);
    }
    return window.context.vertices;
  }

  FakeWindow window;
  nlohmann::json description;
  std::optional<Application> application;
  screens::Clock::time_point now = screens::Clock::now();
};

TEST_F(Ticking, DrawsAndDescribesAChangeAndThenRests) {
  start({});
  EXPECT_EQ(description["screen"], "title");
  const int frames = window.frames;
  run_for(1s);
  EXPECT_EQ(window.frames, frames);

  window.news.inputs = {{.kind = ui::InputKind::key_down, .key = ui::Key::enter}};
  run_for(100ms);
  EXPECT_EQ(description["screen"], "join");
  EXPECT_GT(window.frames, frames);
  window.news.closed = true;
  run_for(1ms);
  EXPECT_TRUE(application->quitting());
}

TEST_F(Ticking, MakesEveryTextureAgainAfterTheContextIsLost) {
  screens::Platform platform;
  platform.settings->write("settings.ini", "keep_landscape = true\n");
  start({.replay = formats::load_replay("common/formats/version1.isoreplay")}, platform);
  ASSERT_EQ(description["screen"], "replay");
  ASSERT_GT(description["area"][1], 0);
  window.news.inputs = {{.kind = ui::InputKind::key_down, .key = ui::Key::space}};
  run_for(5s);
  const std::size_t at_rest = redraw();

  ++window.context.generation;
  window.context.textures_made = 0;
  EXPECT_GT(redraw(), at_rest);
  // The glyphs, the sprites, the board at rest, the minimap and the letterbox.
  EXPECT_EQ(window.context.textures_made, 5);
  EXPECT_EQ(redraw(), at_rest);
}

}  // namespace
}  // namespace isosweep::app
