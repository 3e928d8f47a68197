#include "client/desktop/system/partial_frames.hpp"

#include <GL/glx.h>

#include <string_view>

namespace isosweep::desktop {
namespace {

bool mentions(const void* text, std::string_view word) {
  return text != nullptr && std::string_view(static_cast<const char*>(text)).find(word) != std::string_view::npos;
}

}  // namespace

PartialFrames::PartialFrames() {
  Display* const display = glXGetCurrentDisplay();
  if (display != nullptr && mentions(glGetString(GL_RENDERER), "llvmpipe") &&
      mentions(glXQueryExtensionsString(display, DefaultScreen(display)), "GLX_MESA_copy_sub_buffer")) {
    show_part_ = glXGetProcAddress(reinterpret_cast<const GLubyte*>("glXCopySubBufferMESA"));
  }
}

void PartialFrames::begin(gfx::PixelRect part, int window_height) {
  part_ = {part.x, window_height - part.y - part.height, part.width, part.height};
  glScissor(part_.x, part_.y, part_.width, part_.height);
  glEnable(GL_SCISSOR_TEST);
}

void PartialFrames::end() {
  glDisable(GL_SCISSOR_TEST);
  glFinish();
  reinterpret_cast<PFNGLXCOPYSUBBUFFERMESAPROC>(show_part_)(glXGetCurrentDisplay(), glXGetCurrentDrawable(), part_.x,
                                                            part_.y, part_.width, part_.height);
}

}  // namespace isosweep::desktop
