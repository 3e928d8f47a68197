#pragma once

#include "client/view/layers/board_layer.hpp"
#include "client/view/layers/marks.hpp"

namespace isosweep::view {

// Draws one replica's board. Its cost follows the window's size and what changed, never the board's size.
class Renderer {
 public:
  explicit Renderer(DigitSource digits) : board_(std::move(digits)) {}

  // Fills the window. Returns the captions that the marks want.
  std::vector<Caption> draw(gfx::Surface& surface, const BoardFrame& frame);
  // Whether the frame differs from the one last drawn, so that an idle window can sleep. Its notes do not count.
  [[nodiscard]] bool needs_redraw(const BoardFrame& frame) const { return drawn_ != fingerprint_of(frame); }

 private:
  struct Fingerprint {
    BoardLayer::Fingerprint board;
    world::Revision revision = 0;
    std::optional<TilePos> hovered;
    std::vector<TilePos> last_places;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
  };

  static Fingerprint fingerprint_of(const BoardFrame& frame);

  BoardLayer board_;
  PropBatch sites_{420};
  Shapes shapes_;
  Fingerprint drawn_;
};

}  // namespace isosweep::view
