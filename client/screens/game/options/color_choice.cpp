#include "client/screens/game/options/color_choice.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/player_dot.hpp"

namespace isosweep::screens {
namespace {

static_assert(settings::max_color == proto::player_colors);

// In a crowd that has every colour, they are all shared.
bool is_color_free(const world::Replica& replica, int color) {
  std::set<int> taken;
  replica.entities().each<proto::PlayerInfo>([&](ecs::Entity, const proto::PlayerInfo& player) {
    if (player.id != replica.me()) taken.insert(replica.color_of(player.id));
  });
  return !taken.contains(color) || std::ssize(taken) == proto::player_colors;
}

}  // namespace

void open_color_choice(Context& context, session::Session& session) {
  const world::Replica& replica = session.replica();
  const Dialog dialog = open_dialog(context.window.overlay(), "colors", context.tr("game.color.title"));
  auto& swatches = dialog.body.append("div", {.classes = {"swatches"}});
  for (int color = 0; color < proto::player_colors; ++color) {
    const bool mine = color == replica.color_of(replica.me());
    const bool available = mine || is_color_free(replica, color);
    auto& swatch = swatches.append("button", {.id = "color-" + std::to_string(color + 1),
                                              .classes = {"swatch"},
                                              .icon = mine        ? "check"
                                                      : available ? "flag"
                                                                  : "user",
                                              .disabled = !available});
    swatch.set_color(view::player_color(color));
    if (available && !mine) show_emblem(swatch.get("icon"), color);
    swatch.on(ui::Event::click, [&context, &session, &scrim = dialog.scrim, color] {
      context.preferences.change([color](settings::Preferences& preferences) { preferences.color = color + 1; });
      session.ask(proto::ChooseColor{color});
      scrim.remove();
    });
  }
  dialog.body.append("small", {.text = context.tr("game.color.note")});
  append_close_button(dialog, {.id = "close-colors", .text = context.tr("game.close")});
}

}  // namespace isosweep::screens
