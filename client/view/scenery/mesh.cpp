#include "client/view/scenery/mesh.hpp"

#include <algorithm>
#include <cmath>

namespace isosweep::view {

std::vector<gfx::Vertex> mesh_over(const Lens& lens, ScreenRect area, const std::function<MeshPoint(GridPoint)>& sample,
                                   const std::function<bool(GridPoint)>& unseen) {
  const double down = lens.zoom < 0.5 ? 4 : 8;
  const double across = lens.projection.top_down ? down : 2 * down;
  const ScreenPoint first{lens.origin.x + std::floor((area.x - lens.origin.x) / across) * across,
                          lens.origin.y + std::floor((area.y - lens.origin.y) / down) * down};
  const TileRect lattice{0, 0, static_cast<int>(std::ceil((area.right() - first.x) / across)) + 1,
                         static_cast<int>(std::ceil((area.bottom() - first.y) / down)) + 1};
  const auto place = [&](TilePos at) { return first + ScreenPoint{at.x * across, at.y * down}; };
  std::vector<MeshPoint> points(static_cast<std::size_t>(lattice.area()));
  const TileRect cells{0, 0, lattice.width - 1, lattice.height - 1};
  constexpr unsigned skipped = ~0U;
  std::vector<bool> wanted(points.size(), !unseen);
  for_each_tile(unseen ? lattice : TileRect{}, [&](TilePos at) {
    if (unseen(lens.to_grid(place(at)))) return;
    for_each_tile(intersection(rect_of(at).grown(1), lattice),
                  [&](TilePos other) { wanted[lattice.index(other)] = true; });
  });
  for_each_tile(lattice, [&](TilePos at) {
    points[lattice.index(at)] =
        wanted[lattice.index(at)] ? sample(lens.to_grid(place(at))) : MeshPoint{.unseen = skipped};
  });
  std::vector<gfx::Vertex> vertices;
  for_each_tile(cells, [&](TilePos at) {
    const MeshPoint* above = &points[lattice.index(at)];
    const MeshPoint* below = above + lattice.width;
    if ((above[0].unseen & above[1].unseen & below[0].unseen & below[1].unseen) != 0) return;
    if (std::max({above[0].unseen, above[1].unseen, below[0].unseen, below[1].unseen}) == skipped) return;
    for (const TilePos step : {TilePos{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}) {
      const MeshPoint& point = (step.y == 0 ? above : below)[step.x];
      vertices.push_back({to_gfx(place({at.x + step.x, at.y + step.y})), point.color, point.texel});
    }
  });
  return vertices;
}

}  // namespace isosweep::view
