#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <vector>

#include "client/gfx/surface.hpp"

namespace isosweep::desktop {

// A window or a render texture, which must outlive it.
class SfmlSurface final : public gfx::Surface {
 public:
  explicit SfmlSurface(sf::RenderTarget& target) : target_(target) {}

  [[nodiscard]] gfx::PixelSize size() const override;
  void clear(gfx::Color color) override;
  void draw(std::span<const gfx::Vertex> vertices, const gfx::DrawState& state) override;
  [[nodiscard]] gfx::Rect clip() const override { return clip_; }
  void set_clip(gfx::Rect area) override;

  [[nodiscard]] std::unique_ptr<gfx::Texture> make_texture(gfx::PixelSize size) override;
  [[nodiscard]] std::unique_ptr<gfx::Offscreen> make_offscreen(gfx::PixelSize size) override;
  // A desktop's context is never lost.
  [[nodiscard]] std::uint64_t generation() const override { return 0; }

 private:
  sf::RenderTarget& target_;
  gfx::Rect clip_;
  std::vector<sf::Vertex> vertices_;
};

}  // namespace isosweep::desktop
