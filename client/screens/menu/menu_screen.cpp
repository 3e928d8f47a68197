#include "client/screens/menu/menu_screen.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/menu/artwork.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "common/text/trim.hpp"
#include "proto/limits.hpp"
#include "proto/text.hpp"

namespace isosweep::screens {

void MenuScreen::draw(gfx::Surface& surface) {
  context_.window.paint(surface, backdrop_picture(context_, context_.window.document().size()));
}

// After a click on the backdrop nothing has the focus, and the keys must still lead somewhere.
void MenuScreen::handle(const ui::Input& input) {
  if (input.kind != ui::InputKind::key_down) return;
  if (input.key == ui::Key::escape) {
    if (ui::Element* menu = context_.window.page().query("menu")) menu->emit(ui::Event::cancel, input);
  } else if (input.key >= ui::Key::left && input.key <= ui::Key::down) {
    context_.window.document().handle({.kind = ui::InputKind::key_down, .key = ui::Key::tab});
  }
}

MenuScreen::Card MenuScreen::append_card(const std::string& title, bool wide, std::function<void()> back) {
  if (!back) back = [this] { context_.navigator.show(make_title_screen); };
  auto& menu = context_.window.page().append("menu").on(ui::Event::cancel, back);
  auto& card = menu.append("div", {.classes = {"card"}});
  card.set_class("wide", wide);
  auto& header = card.append("div", {.classes = {"row"}});
  append_button(header, {.id = "back", .classes = {"ghost", "square"}, .icon = "back"}, back);
  auto& heading = header.append("div", {.classes = {"heading"}});
  heading.append("h2", {.text = title});
  return {card, heading, card.append("div", {.classes = {"body"}})};
}

ui::Element& append_name_field(Context& context, ui::Element& parent) {
  // A browser knows no login name, and a room full of people called Player helps nobody.
  const bool unknown = context.platform.origin && !knows_name(context);
  auto& field =
      append_field(parent, context.tr("common.name"),
                   {.id = "name", .value = unknown ? "" : player_name(context), .max_length = proto::max_name_length});
  // A server may say who the player is.
  context.window.keep_calling(field,
                              [&context, &field, before = field.value(), known = context.preferences.get().name] {
                                if (context.preferences.get().name == known) return true;
                                if (field.value() == before) field.set_value(player_name(context));
                                return false;
                              });
  return field;
}

bool accept_name(Context& context, ui::Element& field) {
  const std::string name(trimmed(field.value()));
  const bool valid = !proto::name_problem(name);
  field.set_class("invalid", !valid);
  if (valid) {
    context.preferences.change([&](settings::Preferences& preferences) { preferences.name = name; });
  } else {
    field.focus();
  }
  return valid;
}

bool knows_name(const Context& context) { return !proto::name_problem(context.preferences.get().name); }

std::string player_name(const Context& context) {
  for (const std::string& name : {context.preferences.get().name, context.platform.login_name}) {
    if (!proto::name_problem(name)) return name;
  }
  return context.tr("common.default_name");
}

}  // namespace isosweep::screens
