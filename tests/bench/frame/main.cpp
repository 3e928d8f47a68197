// Frame time on the largest board beside a small one, in a real window.

#include <cstdio>
#include <ctime>

#include "client/assets/assets.hpp"
#include "client/desktop/fonts/installed_fonts.hpp"
#include "client/desktop/sfml/sfml_window.hpp"
#include "client/screens/game/digits.hpp"
#include "client/view/interest.hpp"
#include "client/view/minimap.hpp"
#include "client/view/renderer.hpp"
#include "client/view/scatter.hpp"
#include "common/text/number.hpp"
#include "proto/text.hpp"

namespace isosweep {
namespace {

constexpr view::ScreenRect window_area{0, 0, 1280, 720};
constexpr PlayerId teammates = 8;

view::Palette dark_palette() {
  const ui::StyleSheet sheet(assets::style_sheets("dark"));
  return view::read_palette([&](const std::string& variable) { return sheet.color(variable); });
}

// A half-played board, the same around the middle whatever the size.
char symbol_at(BoardSize size, TilePos tile) {
  const int x = tile.x - size.width / 2 + max_board_side;
  const int y = tile.y - size.height / 2 + max_board_side;
  if (view::scatter(x / 6, y / 6) < 0.5) return '#';
  return "000111223F"[static_cast<std::size_t>(view::scatter(x, y) * 10)];
}

// One player's window on one board. In each frame the camera pans, a tile changes and the teammates move; what a
// server would send in answer to a new view is applied too.
class Watcher {
 public:
  Watcher(BoardSize size, bool zoomed_out, const ui::Fonts& fonts)
      : size_(size), renderer_(screens::digits_from(fonts)) {
    proto::Welcome welcome{.game = {.id = 1, .rules = {{size.width, size.height}, 0}, .phase = Phase::playing}};
    for (PlayerId id = 1; id <= teammates; ++id) welcome.players.push_back({id});
    replica_.apply(welcome);
    viewpoint_.set_board(size);
    viewpoint_.resize(window_area, window_area);
    if (zoomed_out) return;
    viewpoint_.zoom_to_play(view::centre_of(size.rect()));
    while (viewpoint_.zoom() < 0.75) viewpoint_.zoom_by(1, window_area.centre());
  }

  // Returns the processor time of a frame in milliseconds, the software renderer's threads included.
  double play(app::WindowBackend& window, int frames) {
    const std::clock_t start = std::clock();
    for (int count = 0; count < frames; ++count, ++frame_) {
      viewpoint_.pan({12 * std::cos(frame_ / 15.0), 8 * std::cos(frame_ / 11.0)});
      replica_.apply(next_update());
      const view::BoardFrame shown{replica_, viewpoint_, palette_, {}, 17, middle(), interest_.close};
      gfx::Surface& surface = window.begin_frame(std::nullopt);
      surface.clear(palette_.backdrop);
      renderer_.draw(surface, shown);
      minimap_.draw(surface, shown, {1080, 600, 186, 94});
      window.end_frame();
    }
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames;
  }

 private:
  [[nodiscard]] TilePos middle() const { return {size_.width / 2, size_.height / 2}; }

  proto::Update next_update() {
    proto::Update update;
    const view::Interest before = std::exchange(interest_, view::next_interest(interest_, viewpoint_));
    for_each_chunk(interest_.view, [&](ChunkPos chunk) {
      if (overlap(chunk_rect(size_, chunk), before.view)) return;
      proto::Patch& patch = update.tiles.emplace_back(proto::Patch{chunk_rect(size_, chunk), ""});
      for_each_tile(patch.rect, [&](TilePos tile) { patch.cells += symbol_at(size_, tile); });
    });
    const std::string digit(1, static_cast<char>('1' + frame_ % 8));
    update.tiles.push_back({rect_of(middle()), digit});
    if (interest_.whole) {
      const auto [scale, blocks] = *interest_.whole;
      if (!before.whole) update.overview.push_back({scale, {blocks, "4"}});
      update.overview.push_back({scale, {rect_of({middle().x / scale, middle().y / scale}), digit}});
    }
    for (PlayerId id = 1; id <= teammates; ++id) {
      update.cursors.push_back({id, {middle().x + static_cast<int>(id) - 4, middle().y + frame_ % 5}});
    }
    return update;
  }

  BoardSize size_;
  view::Palette palette_ = dark_palette();
  world::Replica replica_;
  view::Viewpoint viewpoint_;
  view::Interest interest_;
  view::Renderer renderer_;
  view::Minimap minimap_;
  int frame_ = 0;
};

// The three take turns, so that a busy moment on the machine falls on all alike.
void measure(int frames) {
  constexpr int rounds = 9;
  desktop::SfmlWindow window(gfx::PixelSize{1280, 720}, desktop::SfmlWindow::Sync::none);
  const desktop::InstalledFonts fonts;
  const BoardSize largest{max_board_side, max_board_side};
  std::array watchers{Watcher({100, 100}, false, fonts), Watcher(largest, false, fonts), Watcher(largest, true, fonts)};
  std::array<std::vector<double>, 3> times;
  for (Watcher& watcher : watchers) watcher.play(window, 3);
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t index = 0; index < watchers.size(); ++index) {
      times[index].push_back(watchers[index].play(window, std::max(frames / rounds, 1)));
    }
  }
  for (std::vector<double>& series : times) std::sort(series.begin(), series.end());
  std::printf("{\"small_ms\":%.3f,\"playing_ms\":%.3f,\"zoomed_out_ms\":%.3f}\n", times[0][rounds / 2],
              times[1][rounds / 2], times[2][rounds / 2]);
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
