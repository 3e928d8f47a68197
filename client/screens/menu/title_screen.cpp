#include "client/screens/menu/title_screen.hpp"

#include <algorithm>

#include "client/screens/atlas/atlas_screen.hpp"
#include "client/screens/atlas/diorama.hpp"
#include "client/screens/background.hpp"
#include "client/screens/daily/calendar_screen.hpp"
#include "client/screens/daily/daily_result.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/history/history_screen.hpp"
#include "client/screens/learn/learn_screen.hpp"
#include "client/screens/menu/artwork.hpp"
#include "client/screens/menu/hosting_screen.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/lobby_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/replays_screen.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/menu/visited_rooms.hpp"
#include "proto/text.hpp"

namespace isosweep::screens {
namespace {

class TitleScreen : public MenuScreen {
 public:
  explicit TitleScreen(Context& context)
      : MenuScreen(context), menu_(context.window.page().append("menu", {.id = "title"})) {
    auto& front = menu_.append("div", {.classes = {"front", "plate"}});
    auto& brand = front.append("div", {.classes = {"brand"}});
    brand.append("div", {.classes = {"logo"}}).set_paint([&context](gfx::Surface& surface, ui::Rect area) {
      context.window.paint(surface, logo_picture(area));
    });
    brand.append("h1", {.text = "Isosweep"});
    append_labelled(front, "p", "title.tagline", {.classes = {"tagline"}});

    if (!knows_name(context)) ask_name(front);
    const std::vector<session::Destination> visited = rooms_to_return_to();
    append_ways(front.append("div", {.classes = {"ways"}}), visited);
    append_more(front.append("div", {.classes = {"row", "wrap", "more"}}));

    menu_.append("div", {.classes = {"art"}});
    stage_mid_play(island_, date_of(context.wall_time()));
    menu_.append("small", {.classes = {"version"}, .text = std::string(proto::product_version())});
    menu_.get(".way").set_class("primary");
    menu_.get(".way").focus();
  }

  [[nodiscard]] std::string_view name() const override { return "title"; }

  // Where there is no room beside the menu, it lies behind it.
  void draw(gfx::Surface& surface) override {
    const ui::Element& art = menu_.get(".art");
    const bool has_room = art.displayed() && art.box().height > 8 * context_.window.document().rem();
    island_.draw(surface, to_view(has_room ? art.box() : menu_.box()), 1.3);
  }

  // A frame a minute keeps the countdown true.
  void update(Clock::time_point /*now*/) override {
    const std::chrono::sys_seconds time = context_.wall_time();
    const bool new_day = date_of(time) != date_of(daily_shown_at_);
    if (new_day || std::chrono::abs(time - daily_shown_at_) >= std::chrono::minutes(1)) show_daily();
  }

  void appearance_changed() override {
    for (const auto& [element, key] : labels_) element->set_text(context_.tr(key));
    name_last_room();
    show_daily();
  }

 private:
  // The daily board has its own button.
  [[nodiscard]] std::vector<session::Destination> rooms_to_return_to() const {
    std::vector<session::Destination> rooms = visited_rooms(context_);
    std::erase_if(rooms, session::is_daily_room);
    return rooms;
  }

  // If the history cannot be read, its own screen says why.
  void load_streak() {
    run_in_background<history::History>(
        context_, menu_, [storage = context_.platform.history] { return history::load_history(*storage); },
        [this](const history::History& loaded) {
          games_ = loaded.games;
          show_daily();
        },
        [](const std::string& /*why*/) {});
  }

  void show_daily() {
    daily_shown_at_ = context_.wall_time();
    const history::DailyStreak streak = history::daily_streak(games_, date_of(daily_shown_at_));
    menu_.get("#daily small").set_text(daily_invitation(context_, streak));
    menu_.get("#next-daily").set_text(daily_countdown(context_, history::time_to_next_board(daily_shown_at_)));
  }

  // It is no dialog, so that someone who is content with the suggestion need not stop for it.
  void ask_name(ui::Element& front) {
    name_ = &append_name_field(context_, front);
    ui::Element& label = name_->parent()->get("label");
    label.set_text(context_.tr("title.name"));
    labels_.emplace_back(&label, "title.name");
    name_->on(ui::Event::submit, [this] {
      if (settle_name()) menu_.get(".way").focus();
    });
  }

  bool settle_name() {
    if (name_ == nullptr || accept_name(context_, *name_)) return true;
    context_.window.notify(context_.tr("common.bad_name"));
    return false;
  }

  void append_ways(ui::Element& ways, const std::vector<session::Destination>& visited) {
    if (!visited.empty()) {
      append_way(ways, "continue", "play", return_to(visited.front()));
      name_last_room();
    }
    if (context_.platform.origin) {
      append_way(ways, "lobby", "globe", make_origin_lobby);
    } else {
      append_way(ways, "join", "globe", [](Context& next) { return make_join_screen(next); });
      append_way(ways, "host", "users", [](Context& next) { return make_host_screen(next); });
    }
    append_way(ways, "solo", "user", make_solo_screen);
    append_way(ways, "daily", "calendar", make_daily_screen);
    ways.get("#daily .grow").append("small", {.id = "next-daily"});
    show_daily();
    load_streak();
  }

  void name_last_room() {
    if (ui::Element* about = menu_.query("#continue small"))
      about->set_text(visited_room_text(context_, rooms_to_return_to().front()));
  }

  void append_more(ui::Element& row) {
    const auto add = [&](std::string id, const char* key, const char* icon, std::function<void()> action) {
      append_labelled(row, "button", key, {.id = std::move(id), .classes = {"ghost", "small"}, .icon = icon})
          .on(ui::Event::click, std::move(action));
    };
    add("learn", "title.learn", "book", [this] { context_.navigator.show(make_learn_screen); });
    if (has_my_rooms(context_))
      add("my-rooms", "title.rooms", "pin", [this] { context_.navigator.show(make_visited_rooms_screen); });
    add("history", "title.history", "chart", [this] { context_.navigator.show(make_history_screen); });
    add("open-calendar", "calendar.title", "calendar", [this] { context_.navigator.show(make_calendar_screen); });
    add("atlas", "atlas.title", "map", [this] { context_.navigator.show(make_atlas_screen); });
    add("replays", "title.replays", "film", [this] { context_.navigator.show(make_replays_screen); });
    add("open-settings", "title.settings", "gear", [this] { open_settings(context_); });
    if (!context_.platform.origin) add("quit", "title.quit", "exit", [this] { context_.navigator.quit(); });
  }

  ui::Element& append_labelled(ui::Element& parent, std::string tag, const std::string& key,
                               ui::ElementOptions options) {
    options.text = context_.tr(key);
    return *labels_.emplace_back(&parent.append(std::move(tag), std::move(options)), key).first;
  }

  void append_way(ui::Element& parent, const std::string& id, std::string icon, ScreenMaker next) {
    auto& button = parent.append("button", {.id = id, .classes = {"way"}, .icon = std::move(icon)});
    auto& words = button.append("div", {.classes = {"grow"}});
    append_labelled(words, "p", "title." + id, {.classes = {"name"}});
    append_labelled(words, "small", "title." + id + ".about", {});
    button.on(ui::Event::click, [this, next = std::move(next)] {
      if (settle_name()) context_.navigator.show(next);
    });
  }

  ui::Element& menu_;
  Diorama island_{context_};
  history::Games games_;
  std::chrono::sys_seconds daily_shown_at_;
  ui::Element* name_ = nullptr;  // on the first start
  std::vector<std::pair<ui::Element*, std::string>> labels_;
};

}  // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
  context.local_server.reset();
  return std::make_unique<TitleScreen>(context);
}

}  // namespace isosweep::screens
