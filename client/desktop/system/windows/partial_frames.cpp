#include "client/desktop/system/partial_frames.hpp"

// Windows' OpenGL cannot show a part of a frame, so they are never available.
namespace isosweep::desktop {

PartialFrames::PartialFrames() = default;
void PartialFrames::begin(gfx::PixelRect /*part*/, int /*window_height*/) {}
void PartialFrames::end() {}

}  // namespace isosweep::desktop
