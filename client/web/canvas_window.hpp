#pragma once

#include <emscripten/html5_webgl.h>

#include "client/app/window_backend.hpp"
#include "client/web/input_reader.hpp"
#include "client/web/webgl_surface.hpp"

namespace isosweep::web {

// The page's canvas, in the screen's own pixels.
class CanvasWindow final : public app::WindowBackend {
 public:
  // Throws std::runtime_error without WebGL.
  CanvasWindow();

  ui::WindowNews poll(std::optional<ui::Point> spot) override;
  [[nodiscard]] gfx::PixelSize size() const override { return surface_.size(); }
  [[nodiscard]] bool visible() const override;
  void set_title(const std::string& title) override;
  [[nodiscard]] float display_scale() const override { return scale_; }
  [[nodiscard]] bool full_screen() const override;
  void set_full_screen(bool on) override;
  bool cover_field(const std::optional<ui::FocusedField>& field) override;
  gfx::Surface& begin_frame(std::optional<gfx::Rect> changed) override;
  void end_frame() override;

 private:
  Js view_ = page("view");
  Js input_ = page("input");
  InputReader reader_;
  WebGlDevice device_;
  WebGlSurface surface_{device_, 0, {1, 1}};
  float scale_ = 1;
  bool needs_start_ = true;
  std::string title_;
  std::optional<ui::FocusedField> covered_;
};

}  // namespace isosweep::web
