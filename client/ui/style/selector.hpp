#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace isosweep::ui {

class Element;

enum class State : std::uint8_t { hover, focus, active, disabled, checked };

// tag, *, #id, .class and the states :hover, :focus, :active, :disabled and :checked, joined by
// spaces (descendant) and > (child). The root's tag is "root", and :root means the same.
class Selector {
 public:
  // Throws StyleError.
  explicit Selector(std::string_view text);

  [[nodiscard]] bool matches(const Element& element) const;
  [[nodiscard]] int specificity() const;

 private:
  struct Part {
    std::string tag;
    std::string id;
    std::vector<std::string> classes;
    std::vector<State> states;
    bool child = false;  // of the part before it, and not just a descendant

    [[nodiscard]] bool matches(const Element& element) const;
  };

  static Part parse_part(std::string_view text);
  [[nodiscard]] bool matches_up_to(std::size_t last, const Element& element) const;

  std::vector<Part> parts_;
};

}  // namespace isosweep::ui
