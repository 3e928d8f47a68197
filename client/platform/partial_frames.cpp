#include "client/platform/partial_frames.hpp"

#include <GL/glx.h>

#include <string_view>

namespace isosweep::platform {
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

void PartialFrames::begin(sf::IntRect part, int window_height) {
  part_ = {part.left, window_height - part.top - part.height, part.width, part.height};
  glScissor(part_.left, part_.top, part_.width, part_.height);
  glEnable(GL_SCISSOR_TEST);
}

void PartialFrames::end() {
  glDisable(GL_SCISSOR_TEST);
  glFinish();
  reinterpret_cast<PFNGLXCOPYSUBBUFFERMESAPROC>(show_part_)(glXGetCurrentDisplay(), glXGetCurrentDrawable(), part_.left,
                                                            part_.top, part_.width, part_.height);
}

}  // namespace isosweep::platform
