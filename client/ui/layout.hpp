#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "client/ui/element.hpp"

namespace isosweep::ui {

// One pass of flex and absolute layout over styled elements. Widths are settled first, and heights follow from them.
class Layout {
 public:
  explicit Layout(const TextMeasurer& measurer) : measurer_(measurer) {}

  // Sets the placement of the element and of all that it displays.
  void place(Element& element, Rect box);

 private:
  // A child in the flow, or the container's own text.
  struct Item {
    Element* element = nullptr;
    Rect rect{};  // with its margins, from the corner of the container's content
    Size margins{};
    Size least{};
    Size most{};
    float grow = 0;
    float shrink = 0;
    Align align = Align::stretch;
  };

  struct Flow {
    std::vector<Item> items;
    float height = 0;
  };

  struct Measured {
    std::optional<float> content_width;
    float width = -1;
    float height = 0;  // of the content at `width`
  };

  // Sizes of an element's box, where `room` is its container's content.
  float preferred_width(Element& element, std::optional<float> room);
  float preferred_height(Element& element, float width, std::optional<float> room);
  float content_width(Element& element);

  Flow flow(Element& container, float width, std::optional<float> height);
  std::vector<Item> items_of(Element& container, float width, std::optional<float> height);
  float item_height(const Element& container, const Item& item, std::optional<float> room);
  float flow_column(const Element& container, std::vector<Item>& items, float width, std::optional<float> height);
  float flow_row(const Element& container, std::span<Item> items, float width, std::optional<float> height);
  void place_absolute(Element& element, Rect parent);

  static void flex(std::span<Item> items, float room, float Rect::* extent, float Size::* limit);
  static float line_up(std::span<Item> items, float room, const Style& style, float Rect::* start,
                       float Rect::* extent);

  const TextMeasurer& measurer_;
  std::unordered_map<const Element*, Measured> measured_;
};

}  // namespace isosweep::ui
