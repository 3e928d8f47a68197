#pragma once

#include "client/ui/element.hpp"

// Small groups of elements that several screens share.
namespace isosweep::screens {

ui::Element& append_button(ui::Element& parent, ui::ElementOptions button, std::function<void()> on_click);

// A block of that class which starts with a label, and is returned for the controls to go in.
ui::Element& append_group(ui::Element& parent, std::string block_class, std::string label);
// A label above a text field, which is returned.
ui::Element& append_field(ui::Element& parent, std::string label, ui::ElementOptions input);

struct Choice {
  std::string id;
  std::string text;
};

// A row of buttons of which one is checked.
ui::Element& append_choices(ui::Element& parent, const std::vector<Choice>& choices, std::size_t chosen,
                            const std::function<void(std::size_t)>& on_choice);

// A line for what is wrong with a form, hidden while there is nothing to say.
ui::Element& append_problem(ui::Element& parent);
void show_problem(ui::Element& line, std::string text);

// A caption above a value.
void append_figure(ui::Element& row, std::string id, std::string caption, std::string value);

// A row of a list, with a name above a detail. It is returned for its buttons.
ui::Element& append_entry(ui::Element& list, std::string id, std::string name, std::string detail);

}  // namespace isosweep::screens
