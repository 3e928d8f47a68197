#include "client/desktop/sfml/png_file.hpp"

#include <cerrno>
#include <system_error>

#include "client/desktop/sfml/versions.hpp"

namespace isosweep::desktop {

void write_png(const std::string& path, gfx::PixelSize size, std::span<const gfx::Color> pixels) {
  const sf::Vector2u sides(sf::Vector2i(size.width, size.height));
  if (!sfml::image_of(sides, reinterpret_cast<const std::uint8_t*>(pixels.data())).saveToFile(path))
    throw std::system_error(errno, std::generic_category(), path);
}

}  // namespace isosweep::desktop
