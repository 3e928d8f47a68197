#pragma once

#include <functional>
#include <vector>

#include "client/gfx/surface.hpp"
#include "client/view/camera/projection.hpp"

namespace isosweep::view {

struct MeshPoint {
  gfx::Point texel{};
  gfx::Color color = gfx::white;
  unsigned unseen = 0;  // a bit for each reason; a cell is left out if its corners share one
};

// Triangles over an area of the screen. The lattice is fixed to the board, so that areas which are drawn apart meet
// without a seam. `sample` is not asked about a point whose cells are all left out by `unseen`, which is quick.
std::vector<gfx::Vertex> mesh_over(const Lens& lens, ScreenRect area, const std::function<MeshPoint(GridPoint)>& sample,
                                   const std::function<bool(GridPoint)>& unseen = {});

// How many tiles a mesh's cell can span. Farther than this from what is seen, a point need not be worked out.
inline double mesh_slack(const Lens& lens) { return 0.6 / lens.zoom; }

}  // namespace isosweep::view
