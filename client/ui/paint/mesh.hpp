#pragma once

#include <vector>

#include "client/ui/paint/draw_list.hpp"

namespace isosweep::ui {

// Triangles whose outer edges fade over one pixel, so they are smooth without multisampling.
std::vector<gfx::Vertex> mesh_of(const DrawBox& box);
std::vector<gfx::Vertex> mesh_of(const DrawPolygon& polygon);

}  // namespace isosweep::ui
