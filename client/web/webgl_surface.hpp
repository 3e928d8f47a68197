#pragma once

#include <GLES2/gl2.h>

#include "client/gfx/surface.hpp"

namespace isosweep::web {

// For the page to write to. It must be one that a WebGlSurface made.
void bind_texture(const gfx::Texture& texture);

// What the surfaces of one WebGL context share. The context must be current.
class WebGlDevice {
 public:
  // Call it before the first frame, and again when a lost context has been restored.
  void start();
  void draw(std::span<const gfx::Vertex> vertices, const gfx::DrawState& state, gfx::Point scale, gfx::Point shift);
  [[nodiscard]] std::uint64_t generation() const { return generation_; }

 private:
  std::uint64_t generation_ = 0;
  GLint placement_ = 0;
  GLint texel_size_ = 0;
  std::unique_ptr<gfx::Texture> white_;
};

class WebGlSurface final : public gfx::Surface {
 public:
  // Framebuffer 0 is the canvas.
  WebGlSurface(WebGlDevice& device, GLuint framebuffer, gfx::PixelSize size)
      : device_(device), framebuffer_(framebuffer), size_(size), clip_(size.rect()) {}

  void resize(gfx::PixelSize size) { size_ = size; }

  [[nodiscard]] gfx::PixelSize size() const override { return size_; }
  void clear(gfx::Color color) override;
  void draw(std::span<const gfx::Vertex> vertices, const gfx::DrawState& state) override;
  [[nodiscard]] gfx::Rect clip() const override { return clip_; }
  void set_clip(gfx::Rect area) override { clip_ = area; }
  [[nodiscard]] std::unique_ptr<gfx::Texture> make_texture(gfx::PixelSize size) override;
  [[nodiscard]] std::unique_ptr<gfx::Offscreen> make_offscreen(gfx::PixelSize size) override;
  [[nodiscard]] std::uint64_t generation() const override { return device_.generation(); }

 private:
  void bind() const;

  WebGlDevice& device_;
  GLuint framebuffer_;
  gfx::PixelSize size_;
  gfx::Rect clip_;
};

}  // namespace isosweep::web
