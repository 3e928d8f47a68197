#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/document.hpp"

// The tree as assistive programs are told it. It follows from each element's tag, text and options.
namespace isosweep::ui {

struct AccessNode {
  std::uint32_t key = 0;  // the element's serial
  std::string role{};     // as in ARIA, or "text"
  std::string name{};
  std::string value{};
  Rect box{};
  std::optional<bool> checked{};
  std::optional<double> share{};  // of a slider's or a bar's range
  bool focusable = false;
  bool disabled = false;
  std::vector<AccessNode> children{};
};

// What a control without words is called, by its id or its icon. Empty if that is not known.
using Namer = std::function<std::string(std::string_view)>;

// Of what input can reach. Boxes that only arrange their children are left out.
std::vector<AccessNode> access_tree(const Document& document, const Namer& namer);

// All the text that shows in it, but for that of its buttons.
std::string spoken_text(const Element& element);

// Focuses the element with that serial, and may click it. Nothing happens unless a keyboard could do so.
void reach_element(Document& document, std::uint32_t serial, bool click);

}  // namespace isosweep::ui
