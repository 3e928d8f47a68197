#include "client/screens/expedition/island_dialog.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <tuple>
#include <vector>

#include "client/screens/dialogs.hpp"
#include "client/screens/expedition/island_words.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/widgets.hpp"
#include "proto/enum_names.hpp"

namespace isosweep::screens {
namespace {

constexpr std::size_t most_sites_listed = 24;

class IslandList {
 public:
  IslandList(const IslandActions& actions, Dialog dialog, proto::Meanwhile missed)
      : actions_(actions), dialog_(dialog), missed_(std::move(missed)) {}

  void update() {
    const std::tuple state(replica().revisions().island, replica().game().landings_left, actions_.session.is_host());
    if (std::exchange(shown_, state) == state) return;
    dialog_.body.clear();
    append_tools();
    append_missed();
    append_sites();
    if (!replica().island().pins.empty()) append_heading("island.pins");
    for (const proto::PinInfo& pin : replica().island().pins) append_pin(pin, "pin");
  }

 private:
  [[nodiscard]] const world::Replica& replica() const { return actions_.session.replica(); }
  [[nodiscard]] std::string tr(std::string_view key, settings::Arguments arguments = {}) const {
    return actions_.context.tr(key, arguments);
  }
  [[nodiscard]] bool plays() const {
    return !actions_.session.spectating() && replica().game().phase == Phase::playing;
  }
  [[nodiscard]] int distance(TilePos sector) const {
    return tiles_to_sector(replica().game().size(), actions_.pane.viewpoint().centre(), sector);
  }

  // The dialog makes way for what the button does.
  void append_exit(ui::Element& row, ui::ElementOptions button,
                   const std::function<void(const IslandActions&)>& act) const {
    button.classes.emplace_back("small");
    append_button(row, std::move(button), [dialog = dialog_, actions = actions_, act] {
      dialog.scrim.remove();
      act(actions);
    });
  }

  void append_heading(const char* key) const { dialog_.body.append("label", {.text = tr(key)}); }

  void append_tools() const {
    if (!plays()) return;
    auto& row = dialog_.body.append("div", {.classes = {"buttons"}});
    append_exit(row, {.id = "take-pin", .icon = "note", .text = tr("island.pin")}, &IslandActions::take_pin);
    if (const int left = replica().game().landings_left; left > 0)
      append_exit(row,
                  {.id = "take-landing",
                   .classes = {"primary"},
                   .icon = "anchor",
                   .text = tr("island.land", {{"count", left}})},
                  &IslandActions::take_landing);
    if (const int shields = replica().game().shields; shields > 0)
      dialog_.body.append("small", {.text = tr("island.shields", {{"count", shields}})});
  }

  void append_missed() const {
    std::vector<proto::PinInfo> pins = missed_.pins;
    std::erase_if(pins, [this](const proto::PinInfo& pin) {
      const proto::PinInfo* standing = replica().island().pin(pin.tile);
      return standing == nullptr || standing->text != pin.text;
    });
    if (missed_.sites.empty() && pins.empty()) return;
    append_heading("expedition.meanwhile");
    for (const proto::SiteInfo& site : missed_.sites) {
      const proto::SiteInfo* current = replica().island().site(site.sector);
      append_site(current != nullptr ? *current : site, "missed-site");
    }
    for (const proto::PinInfo& pin : pins) append_pin(pin, "missed-pin");
  }

  // The goal, then what waits for the player's name, and then the nearest still to be reached.
  void append_sites() const {
    std::vector<proto::SiteInfo> sites;
    for (const auto& entry : replica().island().sites) sites.push_back(entry.second);
    const auto rank = [this](const proto::SiteInfo& site) {
      return std::tuple(replica().island().goal != site.sector, site.named || !actions_.may_name(site),
                        site.cleared && !site.named, distance(site.sector), site.sector);
    };
    std::sort(sites.begin(), sites.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    sites.resize(std::min(sites.size(), most_sites_listed));
    if (!sites.empty()) append_heading("island.sites");
    for (const proto::SiteInfo& site : sites) append_site(site, "site");
  }

  [[nodiscard]] ui::Element& append_place(const std::string& kind, TilePos place, const char* icon, std::string name,
                                          std::string detail) const {
    auto& row = dialog_.body.append("div", {.id = kind + '-' + std::to_string(place.x) + '-' + std::to_string(place.y),
                                            .classes = {"place", kind},
                                            .icon = icon});
    auto& words = row.append("div", {.classes = {"words"}});
    words.append("p", {.classes = {"name"}, .text = std::move(name)});
    words.append("small", {.text = std::move(detail)});
    return row;
  }

  void append_site(const proto::SiteInfo& site, const std::string& kind) const {
    const std::string gift =
        tr(site.cleared ? "island.site.reached" : "island.gift." + std::string(proto::name_of(site.kind)));
    auto& row = append_place(kind, site.sector, icon_of(site.kind), site_name(actions_.context.texts, site),
                             tr("island.distance", {{"count", distance(site.sector)}}) + " · " + gift);
    const bool is_goal = replica().island().goal == site.sector;
    if (plays() && !site.cleared) {
      append_button(row, {.classes = {"small", "goal"}, .text = tr("island.goal"), .checked = is_goal},
                    [actions = actions_, sector = site.sector, is_goal] { actions.set_goal(sector, !is_goal); });
    }
    if (plays() && actions_.may_name(site))
      append_exit(row, {.classes = {"rename"}, .text = tr("island.name_it")},
                  [site](const IslandActions& actions) { actions.name_monument(site); });
    if (site.named) append_removal(row, site.namer, proto::NameMonument{site.sector});
    append_exit(row, {.classes = {"go"}, .text = tr("island.go")},
                [sector = site.sector](const IslandActions& actions) { actions.fly_to_sector(sector); });
  }

  void append_pin(const proto::PinInfo& pin, const std::string& kind) const {
    auto& row =
        append_place(kind, pin.tile, "note", replica().chat_hidden(pin.player) ? tr("island.pin.hidden") : pin.text,
                     name_or_someone(actions_.context.texts, pin.name));
    append_removal(row, pin.player, proto::Unpin{pin.tile});
    append_exit(row, {.classes = {"go"}, .text = tr("island.go")},
                [tile = pin.tile](const IslandActions& actions) { actions.pane.point_out(tile); });
  }

  void append_removal(ui::Element& row, PlayerId author, const proto::RequestBody& request) const {
    if (!plays() || (author != replica().me() && !actions_.session.is_host())) return;
    append_button(row, {.classes = {"ghost", "square", "remove"}, .icon = "trash"},
                  [actions = actions_, request] { actions.ask(request); });
  }

  IslandActions actions_;
  Dialog dialog_;
  proto::Meanwhile missed_;
  std::tuple<world::Revision, int, bool> shown_;
};

}  // namespace

void open_island_dialog(const IslandActions& actions, const proto::Meanwhile& missed) {
  Context& context = actions.context;
  const Dialog dialog = open_dialog(context.window.overlay(), "island-dialog", context.tr("island.title"));
  auto& close = append_close_button(dialog, {.id = "close-island", .text = context.tr("game.close")});
  const auto list = std::make_shared<IslandList>(actions, dialog, missed);
  list->update();
  close.focus();
  context.window.keep_calling(dialog.scrim, [list] {
    list->update();
    return true;
  });
}

}  // namespace isosweep::screens
