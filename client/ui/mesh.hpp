#pragma once

#include <vector>

#include "client/ui/draw_list.hpp"

namespace isosweep::ui {

struct MeshVertex {
  Point position;
  Color color;
};

// Triangles whose outer edges fade over one pixel, so they are smooth without multisampling.
std::vector<MeshVertex> mesh_of(const DrawBox& box);
std::vector<MeshVertex> mesh_of(const DrawPolygon& polygon);

}  // namespace isosweep::ui
