#pragma once

#include <memory>

#include "client/gfx/resident.hpp"
#include "client/ui/paint/draw_list.hpp"
#include "client/ui/text/fonts.hpp"

namespace isosweep::ui {

// Puts draw lists on a surface, within its clip, which it leaves as it was. A custom-drawn element may call it again.
class Painter {
 public:
  explicit Painter(const Fonts& fonts);
  ~Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  void draw(gfx::Surface& surface, const DrawList& list);

 private:
  class Batch;
  const Fonts& fonts_;
  std::unique_ptr<gfx::Resident<Batch>> batch_;
};

}  // namespace isosweep::ui
