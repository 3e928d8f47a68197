#pragma once

#include <functional>
#include <memory>

#include "client/app/window_backend.hpp"
#include "client/ui/document.hpp"

namespace isosweep::desktop {

inline constexpr int min_window_side = 360;

// The desktop's window, with SFML kept inside.
class SfmlWindow final : public app::WindowBackend {
 public:
  enum class Sync : std::uint8_t { vertical, none };

  // Without a size it takes the remembered one, as far as the desktop has room, or else picks one. Throws DisplayError.
  explicit SfmlWindow(std::optional<gfx::PixelSize> size, Sync sync = Sync::vertical, gfx::PixelSize remembered = {});
  ~SfmlWindow() override;
  SfmlWindow(const SfmlWindow&) = delete;
  SfmlWindow& operator=(const SfmlWindow&) = delete;

  ui::WindowNews poll(std::optional<ui::Point> spot) override;
  [[nodiscard]] gfx::PixelSize size() const override;
  [[nodiscard]] bool visible() const override;
  void set_title(const std::string& title) override;
  [[nodiscard]] float display_scale() const override;
  [[nodiscard]] bool full_screen() const override;
  void set_full_screen(bool on) override;
  gfx::Surface& begin_frame(std::optional<gfx::Rect> changed) override;
  void end_frame() override;

  void set_icon(const std::function<void(gfx::Surface&)>& draw);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

ui::Clipboard system_clipboard();

}  // namespace isosweep::desktop
