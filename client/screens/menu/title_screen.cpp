#include "client/screens/menu/title_screen.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/menu/artwork.hpp"
#include "client/screens/menu/hosting_screen.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/replays_screen.hpp"
#include "proto/text.hpp"

namespace isosweep::screens {
namespace {

class TitleScreen : public MenuScreen {
 public:
  explicit TitleScreen(Context& context)
      : MenuScreen(context), menu_(context.window.page().append("menu", {.id = "title"})) {
    auto& front = menu_.append("div", {.classes = {"front"}});
    auto& brand = front.append("div", {.classes = {"brand"}});
    brand.append("div", {.classes = {"logo"}}).set_paint([&context](gfx::Surface& surface, ui::Rect area) {
      context.window.paint(surface, logo_picture(area));
    });
    brand.append("h1", {.text = "Isosweep"});
    append_labelled(front, "p", "title.tagline", {.classes = {"tagline"}});

    append_way(front, "join", "globe", [](Context& next) { return make_join_screen(next); }).set_class("primary");
    append_way(front, "host", "users", make_host_screen);
    append_way(front, "solo", "user", make_solo_screen);
    auto& more = front.append("div", {.classes = {"row", "wrap", "more"}});
    append_labelled(more, "button", "title.replays", {.id = "replays", .classes = {"ghost", "small"}, .icon = "film"})
        .on(ui::Event::click, [&context] { context.navigator.show(make_replays_screen); });
    append_labelled(more, "button", "title.settings",
                    {.id = "open-settings", .classes = {"ghost", "small"}, .icon = "gear"})
        .on(ui::Event::click, [&context] { open_settings(context); });
    append_labelled(more, "button", "title.quit", {.id = "quit", .classes = {"ghost", "small"}, .icon = "exit"})
        .on(ui::Event::click, [&context] { context.navigator.quit(); });

    menu_.append("div", {.classes = {"art"}}).set_paint([&context](gfx::Surface& surface, ui::Rect area) {
      context.window.paint(surface, island_picture(context, area));
    });
    menu_.append("small", {.classes = {"version"}, .text = std::string(proto::product_version())});
    menu_.get("#join").focus();
  }

  [[nodiscard]] std::string_view name() const override { return "title"; }

  void appearance_changed() override {
    for (const auto& [element, key] : labels_) element->set_text(context_.tr(key));
  }

 private:
  ui::Element& append_labelled(ui::Element& parent, std::string tag, const std::string& key,
                               ui::ElementOptions options) {
    options.text = context_.tr(key);
    return *labels_.emplace_back(&parent.append(std::move(tag), std::move(options)), key).first;
  }

  ui::Element& append_way(ui::Element& parent, const std::string& id, std::string icon, ScreenMaker next) {
    auto& button = parent.append("button", {.id = id, .classes = {"way"}, .icon = std::move(icon)});
    auto& words = button.append("div", {.classes = {"grow"}});
    append_labelled(words, "p", "title." + id, {.classes = {"name"}});
    append_labelled(words, "small", "title." + id + ".about", {});
    return button.on(ui::Event::click, [this, next = std::move(next)] { context_.navigator.show(next); });
  }

  ui::Element& menu_;
  std::vector<std::pair<ui::Element*, std::string>> labels_;
};

}  // namespace

std::unique_ptr<Screen> make_title_screen(Context& context) {
  context.local_server.reset();
  return std::make_unique<TitleScreen>(context);
}

}  // namespace isosweep::screens
