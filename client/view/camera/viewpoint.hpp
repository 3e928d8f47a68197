#pragma once

#include <span>
#include <vector>

#include "client/view/camera/camera.hpp"
#include "client/view/camera/projection.hpp"

namespace isosweep::view {

// Where blocks are drawn, zoom is a multiple of this. Every tile then lies on whole pixels, and stays sharp.
inline constexpr double zoom_unit = 2 / tile_height;
inline constexpr double min_block_zoom = 5 * zoom_unit;
inline constexpr double max_zoom = 64 * zoom_unit;

enum class Detail : std::uint8_t {
  blocks,
  flat,      // too small for numbers: one colour a tile
  overview,  // more tiles than a view may hold: the server's summary
};

// What it takes to look at a board from the same place again.
struct Vantage {
  int quarter_turns = 0;
  GridPoint centre{};  // of the window
  double zoom = 0;     // 0 while the board is fitted

  friend bool operator==(const Vantage&, const Vantage&) = default;
};

// How a window looks at a board: the camera, kept on the board and at sharp zooms, and the projection.
class Viewpoint {
 public:
  // A fitted board stays fitted through these four, until the player moves or zooms.
  // `stage` is the part of the window that the board may fill.
  void resize(ScreenRect window, ScreenRect stage);
  void set_board(BoardSize board);
  void turn(int quarter_turns);
  void set_top_down(bool top_down);

  // Panels in the stage's corners, which the next fit keeps clear of where a little less zoom allows.
  void set_panels(std::vector<ScreenRect> panels) { panels_ = std::move(panels); }
  [[nodiscard]] const std::vector<ScreenRect>& panels() const { return panels_; }
  [[nodiscard]] bool under_panel(ScreenPoint point, double margin) const;

  // How tall a tile must be, in pixels, to be played on, and how tall zoom_to_play makes it at least.
  void set_tile_sizes(double least, double comfortable);
  [[nodiscard]] bool playable() const { return detail() == Detail::blocks && zoom() * tile_height >= least_tile_; }

  [[nodiscard]] Vantage vantage() const;
  void return_to(Vantage vantage);

  void fit();
  void pan(ScreenPoint by);
  // Positive steps zoom in.
  void zoom_by(int steps, ScreenPoint about);
  // To the nearest sharp zoom within the limits.
  void zoom_towards(double wanted, ScreenPoint about);
  // Zooms in far enough to play, if it is not there already.
  void zoom_to_play(GridPoint centre);
  void look_at(GridPoint point);
  // Pans just enough to show the tile well inside the stage.
  void bring_into_view(TilePos tile);
  // Heads for the middle of the targets, and zooms out as far as it must to show them all, or back in up to `closest`.
  void follow(std::span<const GridPoint> targets, double closest, bool smoothly);
  // Like zoom_to_play, but glides the last of the way, so that the player sees where it leads.
  void fly_to(GridPoint point, bool smoothly);
  void stop() { camera_.stop(); }
  [[nodiscard]] double farthest_zoom() const { return std::min(best_fit().zoom, min_block_zoom); }
  void shake(double power) { camera_.shake(power); }
  // Returns whether the picture changed.
  bool advance(Seconds elapsed) { return camera_.advance(elapsed); }

  [[nodiscard]] Lens lens() const;
  // For drawing only.
  [[nodiscard]] Lens shaken_lens() const;
  [[nodiscard]] Projection projection() const { return projection_; }
  [[nodiscard]] double zoom() const { return camera_.zoom(); }
  [[nodiscard]] GridPoint centre() const { return projection_.to_grid(camera_.position()); }
  [[nodiscard]] BoardSize board() const { return board_; }
  [[nodiscard]] ScreenRect window() const { return window_; }
  [[nodiscard]] ScreenRect stage() const { return stage_; }
  [[nodiscard]] TileRect visible() const { return intersection(lens().tiles_in(window_), board_.rect()); }
  [[nodiscard]] bool shows_whole_board() const;
  [[nodiscard]] Detail detail() const;

 private:
  struct Fit {
    double zoom;
    ScreenPoint offset;  // from the middle of the stage
  };

  [[nodiscard]] Fit best_fit() const;
  [[nodiscard]] bool touches_panel(Fit fit) const;
  void reproject(Projection projection);
  void stay_on_board();

  Camera camera_;
  Projection projection_;
  BoardSize board_{1, 1};
  ScreenRect window_{0, 0, 1, 1};
  ScreenRect stage_{0, 0, 1, 1};
  std::vector<ScreenRect> panels_;
  double least_tile_ = 0;
  double comfortable_tile_ = 24;
  bool fitted_ = true;
};

}  // namespace isosweep::view
