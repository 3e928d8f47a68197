#include "client/screens/widgets.hpp"

namespace isosweep::screens {

ui::Element& append_button(ui::Element& parent, ui::ElementOptions button, std::function<void()> on_click) {
  return parent.append("button", std::move(button)).on(ui::Event::click, std::move(on_click));
}

ui::Element& append_group(ui::Element& parent, std::string block_class, std::string label) {
  auto& block = parent.append("div", {.classes = {std::move(block_class)}});
  block.append("label", {.text = std::move(label)});
  return block;
}

ui::Element& append_field(ui::Element& parent, std::string label, ui::ElementOptions input) {
  return append_group(parent, "field", std::move(label)).append("input", std::move(input));
}

ui::Element& append_choices(ui::Element& parent, const std::vector<Choice>& choices, std::size_t chosen,
                            const std::function<void(std::size_t)>& on_choice) {
  auto& row = parent.append("div", {.classes = {"choices"}});
  for (std::size_t index = 0; index < choices.size(); ++index) {
    auto& button =
        row.append("button", {.id = choices[index].id, .text = choices[index].text, .checked = index == chosen});
    button.on(ui::Event::click, [&row, &button, index, on_choice] {
      for (const auto& other : row.children()) other->set_checked(other.get() == &button);
      on_choice(index);
    });
  }
  return row;
}

ui::Element& append_problem(ui::Element& parent) {
  return parent.append("p", {.classes = {"problem"}, .icon = "warning", .hidden = true, .live = ui::Live::own});
}

void show_problem(ui::Element& line, std::string text) {
  line.set_hidden(text.empty());
  line.set_text(std::move(text));
}

void append_figure(ui::Element& row, std::string id, std::string caption, std::string value) {
  auto& figure = row.append("div");
  figure.append("span", {.classes = {"caption"}, .text = std::move(caption)});
  figure.append("span", {.id = std::move(id), .classes = {"value"}, .text = std::move(value)});
}

ui::Element& append_entry(ui::Element& list, std::string id, std::string name, std::string detail) {
  auto& row = list.append("div", {.id = std::move(id), .classes = {"entry", "brief"}});
  auto& about = row.append("div", {.classes = {"about"}});
  about.append("p", {.classes = {"name"}, .text = std::move(name)});
  about.append("small", {.text = std::move(detail)});
  return row;
}

}  // namespace isosweep::screens
