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
  [[nodiscard]] std::vector<gfx::Color> pixels() override { return {}; }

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
  start({.name = "Ada"});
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

// A network that never answers.
struct SilentNetwork final : session::Transport {
  struct Socket final : session::WebSocket {
    void send(std::string /*text*/) override {}
    [[nodiscard]] bool congested() const override { return false; }
    void ping() override {}
    std::optional<std::string> receive() override { return std::nullopt; }
    [[nodiscard]] session::Clock::time_point last_heard() const override { return {}; }
    [[nodiscard]] std::optional<session::Problem> loss() const override { return std::nullopt; }
  };
  struct Request final : session::HttpGet {
    [[nodiscard]] std::optional<session::HttpResult> poll() const override { return std::nullopt; }
  };

  std::unique_ptr<session::WebSocket> open(const session::Address& address,
                                           session::Clock::duration /*timeout*/) override {
    rooms.push_back(address.room_url());
    return std::make_unique<Socket>();
  }
  std::unique_ptr<session::HttpGet> get(const session::Address& /*address*/, const session::HttpQuery& /*query*/,
                                        session::Clock::duration /*timeout*/) override {
    return std::make_unique<Request>();
  }

  std::vector<std::string> rooms;
};

class InAPage : public Ticking {
 protected:
  static const nlohmann::json* find(const nlohmann::json& element, const std::string& id) {
    if (element["id"] == id) return &element;
    for (const nlohmann::json& child : element["children"]) {
      if (const auto* found = find(child, id)) return found;
    }
    return nullptr;
  }
  [[nodiscard]] bool shows(const std::string& id) const { return find(description["root"], id) != nullptr; }
  void tap(const std::string& id) {
    ASSERT_TRUE(shows(id)) << id;
    const auto box = (*find(description["root"], id))["box"].get<std::vector<float>>();
    EXPECT_GE(std::min(box[2], box[3]), 44) << id;
    const ui::Point middle{box[0] + box[2] / 2, box[1] + box[3] / 2};
    window.news.inputs = {{.kind = ui::InputKind::touch_down, .position = middle},
                          {.kind = ui::InputKind::touch_up, .position = middle}};
    run_for(100ms);
  }

  std::shared_ptr<SilentNetwork> network = std::make_shared<SilentNetwork>();
  screens::Platform page{.transport = network, .origin = session::Address{.host = "example.org"}, .touch = true};
};

TEST_F(InAPage, TheLobbyComesFirstAndSoloAsksNothingOfTheServer) {
  const auto local_rooms = std::make_shared<SilentNetwork>();
  page.local_rooms = local_rooms;
  start({.name = "Ada"}, page);
  EXPECT_EQ(description["screen"], "lobby");
  tap("back");
  EXPECT_EQ(description["screen"], "title");
  EXPECT_FALSE(shows("host") || shows("quit") || shows("join"));
  network->rooms.clear();
  for (const char* id : {"solo", "back", "daily"}) tap(id);
  EXPECT_TRUE(network->rooms.empty());
  EXPECT_EQ(local_rooms->rooms,
            (std::vector<std::string>{"ws://example.org:7420/rooms/solo", "ws://example.org:7420/rooms/daily"}));
}

TEST_F(InAPage, ARoomsLinkAsksSomeoneWhoCanPlayOnlyForAName) {
  start({.address = "http://example.org:7420/rooms/den"}, page);
  tap("know-how");
  EXPECT_TRUE(shows("name") && !shows("address"));
  tap("connect");
  // The cookie may know the name.
  EXPECT_EQ(std::exchange(network->rooms, {}), std::vector<std::string>{"ws://example.org:7420/rooms/@me"});
  window.news.inputs = {{.kind = ui::InputKind::field_value, .text = "Ada"}};
  run_for(100ms);
  tap("connect");
  EXPECT_EQ(network->rooms, std::vector<std::string>{"ws://example.org:7420/rooms/den"});
}

TEST_F(InAPage, AReplayComesThroughThePicker) {
  page.pick_file = [](std::size_t /*max_bytes*/, const std::function<void(screens::PickedFile)>& on_picked) {
    on_picked({"a.isoreplay", formats::write_replay(formats::load_replay("common/formats/version1.isoreplay"))});
  };
  start({.name = "Ada"}, page);
  for (const char* id : {"back", "replays", "open-replay"}) tap(id);
  EXPECT_EQ(description["screen"], "replay");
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
  // The glyphs, the sprites, the board at rest, the minimap and the letterbox; the scenery's five ramps, its props and
  // its roads.
  EXPECT_EQ(window.context.textures_made, 12);
  EXPECT_EQ(redraw(), at_rest);
}

}  // namespace
}  // namespace isosweep::app
