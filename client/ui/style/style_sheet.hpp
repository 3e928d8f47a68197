#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/ui/style/properties.hpp"
#include "client/ui/style/selector.hpp"

namespace isosweep::ui {

// A subset of CSS: rules, comments, and variables, which are global, so that a theme is one `:root { --name: ... }`.
// selector.hpp and properties.hpp list what a rule may say.
class StyleSheet {
 public:
  StyleSheet() = default;
  // Later sources win ties and redefine variables. Throws StyleError, which names the rule at fault.
  explicit StyleSheet(const std::vector<std::string_view>& sources);

  // The element's style from the rules that match it, its own declarations, and its parent's style.
  [[nodiscard]] Style compute(const Element& element, const Style& parent) const;
  // The value of a variable such as "--accent". Throws StyleError unless that is a colour.
  [[nodiscard]] gfx::Color color(std::string_view variable) const;

 private:
  struct Rule {
    Selector selector;
    std::vector<Declaration> declarations;
  };

  void add(Rule rule);
  [[nodiscard]] std::string expand(std::string_view value, int depth = 0) const;
  [[nodiscard]] std::vector<Declaration> compile(std::string_view body) const;

  std::map<std::string, std::string, std::less<>> variables_;
  std::vector<Rule> rules_;  // weakest first
};

}  // namespace isosweep::ui
