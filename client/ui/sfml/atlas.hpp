#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <cstdint>
#include <optional>
#include <vector>

namespace isosweep::ui {

// One white texture that holds the coverage of many small pictures, packed in rows.
class Atlas {
 public:
  static constexpr int side = 2048;

  Atlas();

  // Where the picture went, or nothing if there is no room left.
  std::optional<sf::IntRect> add(int width, int height, const std::vector<std::uint8_t>& coverage);
  void clear();
  [[nodiscard]] const sf::Texture& texture() const { return texture_; }

 private:
  sf::Texture texture_;
  int x_ = 0;
  int y_ = 0;
  int row_height_ = 0;
};

}  // namespace isosweep::ui
