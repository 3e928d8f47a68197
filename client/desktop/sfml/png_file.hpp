#pragma once

#include <span>
#include <string>

#include "client/gfx/surface.hpp"

namespace isosweep::desktop {

// Throws std::system_error.
void write_png(const std::string& path, gfx::PixelSize size, std::span<const gfx::Color> pixels);

}  // namespace isosweep::desktop
