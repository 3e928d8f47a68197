#include "client/screens/expedition/island_actions.hpp"

#include <functional>
#include <string>
#include <utility>

#include "client/screens/dialogs.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/widgets.hpp"
#include "common/text/trim.hpp"

namespace isosweep::screens {
namespace {

// It stays open until the server has taken the words, so that a refusal loses none.
Dialog ask_for_words(const IslandActions& actions, const Dialog& dialog, const std::string& label,
                     ui::ElementOptions input, const std::function<proto::RequestBody(std::string)>& request_for) {
  Context& context = actions.context;
  input.id = "words";
  auto& field = append_field(dialog.body, label, std::move(input));
  auto& problem = append_problem(dialog.body);
  append_close_button(dialog, {.id = "cancel", .text = context.tr("common.cancel")});
  dialog.actions.append("button",
                        {.id = "enter", .classes = {"primary"}, .text = context.tr("common.ok"), .submits = true});
  const auto answer = std::make_shared<std::optional<std::string>>();
  dialog.scrim.on(ui::Event::submit, [&session = actions.session, &context, &field, request_for, answer,
                                      game = actions.session.replica().game().id] {
    const std::string words(trimmed(field.value()));
    if (words.empty()) return field.focus();
    session.ask(
        request_for(words),
        [&context, answer](const proto::Error* error) {
          *answer = error != nullptr ? error_text(context.texts, *error) : "";
        },
        game);
  });
  context.window.keep_calling(dialog.scrim, [dialog, &problem, answer] {
    if (const auto refusal = std::exchange(*answer, std::nullopt))
      refusal->empty() ? dialog.scrim.remove() : show_problem(problem, *refusal);
    return true;
  });
  field.focus();
  return dialog;
}

}  // namespace

void IslandActions::fly_to_sector(TilePos sector) const {
  pane.point_out(world::middle_of_sector(session.replica().game().size(), sector));
}

void IslandActions::set_goal(TilePos sector, bool on) const { ask(proto::SetGoal{sector, on}); }

void IslandActions::take_pin() const {
  tool = {{"pinning", "note", context.tr("island.pin.pick"), "", "", [&held = tool] { held.reset(); }},
          [self = *this](TilePos tile) { self.pin(tile); }};
}

void IslandActions::take_landing() const {
  tool = {{"landing", "anchor", context.tr("island.land.pick"), context.tr("island.land.pick.about"), "",
           [&held = tool] { held.reset(); }},
          [self = *this](TilePos tile) { self.ask(proto::Land{{tile.x / sector_side, tile.y / sector_side}}); }};
}

void IslandActions::pin(TilePos tile) const {
  const proto::PinInfo* there = session.replica().island().pin(tile);
  const bool is_own = there != nullptr && there->player == session.replica().me();
  if (there != nullptr && !is_own) return context.window.notify(context.tr("reason.not_your_pin"));
  const Dialog dialog = ask_for_words(
      *this, open_dialog(context.window.overlay(), "pin-dialog", context.tr("island.pin")),
      context.tr("island.pin.words"), {.value = is_own ? there->text : "", .max_length = proto::max_pin_length},
      [tile](std::string text) { return proto::PlacePin{tile, std::move(text)}; });
  if (is_own)
    append_close_button(dialog, {.id = "unpin", .text = context.tr("island.remove")},
                        [self = *this, tile] { self.ask(proto::Unpin{tile}); });
}

void IslandActions::name_monument(const proto::SiteInfo& ruin) const {
  ask_for_words(*this, open_dialog(context.window.overlay(), "monument-dialog", context.tr("island.monument")),
                context.tr("island.monument.words"),
                {.value = ruin.named ? ruin.name : "", .max_length = proto::max_name_length},
                [sector = ruin.sector](std::string name) { return proto::NameMonument{sector, std::move(name)}; });
}

bool IslandActions::may_name(const proto::SiteInfo& site) const {
  return site.kind == SiteKind::ruin && site.cleared && !session.spectating() &&
         (site.namer == nobody || site.namer == session.replica().me());
}

}  // namespace isosweep::screens
