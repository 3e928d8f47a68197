#include "client/view/camera/interest.hpp"

namespace isosweep::view {
namespace {

// An expedition's map is one of sectors.
std::optional<proto::OverviewWindow> finest_window(TileRect tiles, Mode mode) {
  for (const int scale : proto::overview_scales) {
    if (traits_of(mode).sectors && scale < sector_side) continue;
    const TileRect blocks = squares_holding(tiles, scale);
    if (std::max(blocks.width, blocks.height) <= proto::max_overview_side) return proto::OverviewWindow{scale, blocks};
  }
  return std::nullopt;
}

// `needed` with a margin, within `bounds` and `max_side`; or `current`, if that is neither too tight nor wasteful.
TileRect with_margin(TileRect current, TileRect needed, TileRect bounds, int max_side) {
  const auto grown = [&](int margin) {
    const int across = std::clamp((max_side - needed.width) / 2, 0, margin);
    const int down = std::clamp((max_side - needed.height) / 2, 0, margin);
    return intersection({needed.x - across, needed.y - down, needed.width + 2 * across, needed.height + 2 * down},
                        bounds);
  };
  const int margin = std::max(24, std::max(needed.width, needed.height) / 4);
  const TileRect least = grown(margin / 4);
  const TileRect wanted = grown(margin);
  return intersection(current, least) == least && current.area() <= 3 * wanted.area() ? current : wanted;
}

}  // namespace

std::optional<proto::OverviewWindow> whole_overview(BoardSize board, Mode mode) {
  constexpr int longest_side_viewed_whole = 256;
  if (std::max(board.width, board.height) <= longest_side_viewed_whole) return std::nullopt;
  return finest_window(board.rect(), mode);
}

Interest next_interest(const Interest& current, const Viewpoint& viewpoint, Mode mode) {
  const TileRect board = viewpoint.board().rect();
  const TileRect visible = viewpoint.visible();
  Interest next{board, whole_overview(viewpoint.board(), mode)};
  if (!next.whole) {
    if (traits_of(mode).sectors) next.whole = finest_window(board, mode);
    return next;
  }
  if (viewpoint.detail() != Detail::overview) {
    next.view = with_margin(current.view, visible, board, proto::max_view_side);
    if (!traits_of(mode).sectors) return next;
  } else {
    // No tiles are drawn, but in a crowd the view also decides whose cursors are sent.
    next.view = with_margin(current.view, rect_of(tile_at(viewpoint.centre())).grown(64), board, proto::max_view_side);
  }
  next.close = finest_window(visible, mode);
  if (!next.close || next.close->scale == next.whole->scale) {
    next.close.reset();
    return next;
  }
  const int scale = next.close->scale;
  const TileRect held = current.close && current.close->scale == scale ? current.close->blocks : TileRect{};
  next.close->blocks = with_margin(held, next.close->blocks, squares_holding(board, scale), proto::max_overview_side);
  return next;
}

}  // namespace isosweep::view
