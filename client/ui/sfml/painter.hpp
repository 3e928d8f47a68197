#pragma once

#include <memory>

#include "client/ui/draw_list.hpp"
#include "client/ui/fonts.hpp"

namespace isosweep::ui {

// Puts draw lists on an SFML target, one pixel to the unit, and leaves the target's view as it was.
class Painter {
 public:
  explicit Painter(const Fonts& fonts);
  ~Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  void draw(sf::RenderTarget& target, const DrawList& list);

 private:
  class Batch;
  std::unique_ptr<Batch> batch_;
};

}  // namespace isosweep::ui
