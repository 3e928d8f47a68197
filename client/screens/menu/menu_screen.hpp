#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/screens/context.hpp"

namespace isosweep::screens {

// What the screens outside a game have in common.
class MenuScreen : public Screen {
 public:
  explicit MenuScreen(Context& context) : context_(context) {}

  void draw(gfx::Surface& surface) override;
  void handle(const ui::Input& input) override;

 protected:
  struct Card {
    ui::Element& card;
    ui::Element& heading;
    ui::Element& body;
  };

  // A card in the middle of the page, whose back button and Escape call `back`, or else lead to the title screen.
  Card append_card(const std::string& title, bool wide, std::function<void()> back = {});

  Context& context_;
};

ui::Element& append_name_field(Context& context, ui::Element& parent);
// Remembers the name in the field, or focuses the field and returns false if it is no name.
bool accept_name(Context& context, ui::Element& field);
// False until the player has given one.
bool knows_name(const Context& context);
// The remembered name, or else one that will do.
std::string player_name(const Context& context);

}  // namespace isosweep::screens
