// Frame time of the whole client, HUD and scenery included, in a real window: on the largest boards beside a small one,
// and beside a single textured quad.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <utility>

#include "client/app/application.hpp"
#include "client/desktop/fonts/installed_fonts.hpp"
#include "client/desktop/sfml/sfml_window.hpp"
#include "common/text/number.hpp"
#include "proto/text.hpp"
#include "tests/bench/frame/scripted_room.hpp"

namespace isosweep {
namespace {

constexpr gfx::PixelSize window_size{1280, 720};

// One player's client, which draws in the shared window and takes its input from here. The player pans round and round
// with the keys, on a clock that makes every tick a frame.
class Watcher final : public app::WindowBackend {
 public:
  Watcher(app::WindowBackend& window, const std::shared_ptr<const ui::Fonts>& fonts, BoardSize size, Mode mode,
          bool zoomed_out)
      : window_(window),
        room_(std::make_shared<ScriptedRoom>(size, mode)),
        application_(*this, {.fonts = fonts, .transport = room_},
                     {.address = "localhost/bench", .name = "Ada", .reflect = [](const std::string&) {}}) {
    for (int count = 0; count < 5; ++count) tick();
    // The first step of the keyboard's cursor zooms in to play.
    press(zoomed_out ? ui::Key::home : ui::Key::up);
    for (int count = 0; count < 10; ++count) tick();
  }

  void draw_frame() {
    constexpr int frames_each_way = 30;
    constexpr std::array keys{ui::Key::w, ui::Key::a, ui::Key::s, ui::Key::d};
    if (panned_ % frames_each_way == 0) press(keys[static_cast<std::size_t>(panned_ / frames_each_way) % keys.size()]);
    ++panned_;
    const int before = drawn_;
    tick();
    if (drawn_ == before) throw std::logic_error("the client drew no frame");
  }

  ui::WindowNews poll(std::optional<ui::Point> /*spot*/) override { return std::exchange(news_, {}); }
  [[nodiscard]] gfx::PixelSize size() const override { return window_.size(); }
  [[nodiscard]] bool visible() const override { return true; }
  void set_title(const std::string& /*title*/) override {}
  gfx::Surface& begin_frame(std::optional<gfx::Rect> changed) override { return window_.begin_frame(changed); }
  void end_frame() override {
    window_.end_frame();
    ++drawn_;
  }

 private:
  void press(ui::Key key) {
    news_.inputs.push_back({.kind = ui::InputKind::key_up, .key = held_, .place = held_});
    news_.inputs.push_back({.kind = ui::InputKind::key_down, .key = key, .place = key});
    held_ = key;
  }

  void tick() {
    now_ += std::chrono::microseconds(16'667);
    room_->next_frame(now_);
    application_.tick(now_);
  }

  app::WindowBackend& window_;
  std::shared_ptr<ScriptedRoom> room_;
  app::Application application_;
  screens::Clock::time_point now_ = screens::Clock::now();
  ui::WindowNews news_;
  ui::Key held_ = ui::Key::unknown;
  int panned_ = 0;
  int drawn_ = 0;
};

// The least that a frame can be: a texture of the window's size, copied without blending or clearing.
std::function<void()> quad_frames(app::WindowBackend& window) {
  const std::shared_ptr<gfx::Texture> texture = window.begin_frame(std::nullopt).make_texture(window_size);
  window.end_frame();
  const std::vector pixels(static_cast<std::size_t>(window_size.width) * window_size.height, gfx::rgb(0x4c9ab0));
  texture->write({0, 0, window_size.width, window_size.height}, pixels);
  return [&window, texture] {
    const auto corner = [](int x, int y) {
      const gfx::Point at = gfx::point_at(x * window_size.width, y * window_size.height);
      return gfx::Vertex{at, gfx::white, at};
    };
    window.begin_frame(std::nullopt)
        .draw(gfx::quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)), {texture.get(), gfx::Blend::replace});
    window.end_frame();
  };
}

struct Case {
  const char* key;
  std::function<void()> draw_frame;
  std::vector<double>
      times{};  // of the processor for a frame, in milliseconds, the software renderer's threads included
};

// The cases take turns, so that a busy moment on the machine falls on all alike.
void measure(int frames) {
  constexpr int rounds = 9;
  desktop::SfmlWindow window(window_size, desktop::SfmlWindow::Sync::none);
  const std::shared_ptr<const ui::Fonts> fonts = std::make_shared<desktop::InstalledFonts>();
  const auto watch = [&](int side, Mode mode, bool zoomed_out) -> std::function<void()> {
    return [watcher = std::make_shared<Watcher>(window, fonts, BoardSize{side, side}, mode, zoomed_out)] {
      watcher->draw_frame();
    };
  };
  std::array cases{Case{"quad_ms", quad_frames(window)},
                   Case{"small_ms", watch(100, Mode::classic, false)},
                   Case{"playing_ms", watch(max_board_side, Mode::classic, false)},
                   Case{"zoomed_out_ms", watch(max_board_side, Mode::classic, true)},
                   Case{"expedition_ms", watch(max_board_side, Mode::expedition, false)},
                   Case{"expedition_zoomed_out_ms", watch(max_board_side, Mode::expedition, true)}};
  const int in_a_round = std::max(frames / rounds, 1);
  for (int round = 0; round < rounds; ++round) {
    for (Case& measured : cases) {
      const std::clock_t start = std::clock();
      for (int count = 0; count < in_a_round; ++count) measured.draw_frame();
      measured.times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / in_a_round);
    }
  }
  char before = '{';
  for (Case& measured : cases) {
    std::sort(measured.times.begin(), measured.times.end());
    std::printf("%c\"%s\":%.3f", std::exchange(before, ','), measured.key, measured.times[rounds / 2]);
  }
  std::puts("}");
}

int run(const std::vector<std::string_view>& arguments) {
  constexpr const char* usage =
      "Usage: isosweep-frame-bench [--frames N]   N is from 1 to 100000 for each board; 180 by default";
  int frames = 180;
  if (arguments.size() == 1 && (arguments[0] == "--help" || arguments[0] == "--version")) {
    std::puts(arguments[0] == "--help" ? usage : std::string(proto::product_version()).c_str());
    return 0;
  }
  if (!arguments.empty()) {
    const auto given = parse_integer_between(arguments.back(), 1, 100'000);
    if (arguments.size() != 2 || arguments[0] != "--frames" || !given) throw std::invalid_argument(usage);
    frames = *given;
  }
  measure(frames);
  return 0;
}

}  // namespace
}  // namespace isosweep

int main(int argc, char** argv) {
  try {
    return isosweep::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
