#include "client/screens/atlas/island_screen.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/screens/atlas/diorama.hpp"
#include "client/screens/background.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/expedition/credits.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/screen.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {
namespace {

constexpr gfx::PixelSize picture_size{2048, 1152};
constexpr double share_of_stage = 0.84;  // the rest is for the coast

class IslandScreen final : public Screen {
 public:
  IslandScreen(Context& context, proto::WonIsland island) : context_(context), island_(std::move(island)) {
    // It is shown as it was played, and so with its wilds.
    island_.game.phase = Phase::playing;
    show_until(diorama_, proto::time_lapse_end);
    build();
  }
  IslandScreen(const IslandScreen&) = delete;
  IslandScreen& operator=(const IslandScreen&) = delete;
  ~IslandScreen() override { root_->remove(); }

  [[nodiscard]] std::string_view name() const override { return "island"; }

  void update(Clock::time_point now) override {
    constexpr std::chrono::milliseconds length{8000};
    if (!playing_since_) return;
    const int moment =
        static_cast<int>(std::min(1.0, view::Seconds(now - *playing_since_) / length) * proto::time_lapse_end);
    stage_time_lapse(diorama_, island_, std::exchange(moment_, moment), moment);
    if (moment == proto::time_lapse_end) playing_since_.reset();
    context_.window.request_redraw();
  }

  void draw(gfx::Surface& surface) override {
    if (std::exchange(wants_picture_, false)) save_picture(surface);
    diorama_.draw(surface, to_view(root_->get("#island-stage").box()), share_of_stage);
  }

  void handle(const ui::Input& input) override {
    if (input.kind == ui::InputKind::key_down && input.key == ui::Key::escape) context_.navigator.back();
  }

  void appearance_changed() override {
    root_->remove();
    build();
  }

 private:
  void show_until(Diorama& diorama, int moment) const {
    diorama.reset(island_.game);
    if (island_.result.time_lapse) stage_time_lapse(diorama, island_, -1, moment);
  }

  void build() {
    root_ = &context_.window.page().append("div", {.id = "island-page", .classes = {"hud"}});
    auto& card = root_->append("div", {.id = "result", .classes = {"plate", "won"}});
    auto& head = card.append("div", {.classes = {"title"}});
    append_button(head, {.id = "back", .classes = {"tool"}, .icon = "back"}, [this] {
      context_.navigator.back();
    }).focus();
    head.append("span",
                {.id = "result-title",
                 .text = context_.tr("atlas.island", {{"width", std::to_string(island_.game.size().width)},
                                                      {"height", std::to_string(island_.game.size().height)}})});
    append_credits(context_, card.append("div", {.classes = {"details"}, .focusable = true}), island_, nobody);
    auto& row = card.append("div", {.classes = {"buttons"}});
    append_button(row,
                  {.id = "play-time-lapse",
                   .classes = {"small"},
                   .icon = "play",
                   .text = context_.tr("expedition.time_lapse"),
                   .hidden = !island_.result.time_lapse},
                  [this] {
                    show_until(diorama_, moment_ = 0);
                    playing_since_ = context_.window.now();
                  });
    append_button(
        row, {.id = "save-picture", .classes = {"small", "primary"}, .icon = "save", .text = context_.tr("atlas.save")},
        [this] {
          wants_picture_ = true;
          context_.window.request_redraw();
        });
    root_->append("div", {.id = "island-stage"});
  }

  void save_picture(gfx::Surface& window) {
    const std::unique_ptr<gfx::Offscreen> picture = window.make_offscreen(picture_size);
    if (!picture)
      return context_.window.notify(context_.tr("atlas.not_saved", {{"detail", context_.tr("atlas.too_large")}}));
    Diorama whole(context_);
    show_until(whole, proto::time_lapse_end);
    picture->surface().clear(gfx::white);
    whole.draw(picture->surface(), to_view(picture_size.rect()), share_of_stage);
    picture->finish();
    std::vector<gfx::Color> pixels = picture->pixels();
    for (gfx::Color& pixel : pixels) pixel.alpha = 255;
    run_in_background<std::string>(
        context_, *root_,
        [save = context_.platform.save_picture,
         name = "isosweep-island-" + std::to_string(island_.game.rules.landscape) + ".png",
         pixels = std::move(pixels)] { return save(name, picture_size, pixels); },
        [&context = context_](const std::string& place) {
          if (!place.empty()) context.window.notify(context.tr("atlas.saved", {{"path", place}}));
        },
        [&context = context_](const std::string& why) {
          context.window.notify(context.tr("atlas.not_saved", {{"detail", why}}));
        });
  }

  Context& context_;
  proto::WonIsland island_;
  Diorama diorama_{context_};
  ui::Element* root_ = nullptr;
  std::optional<Clock::time_point> playing_since_;
  int moment_ = 0;
  bool wants_picture_ = false;
};

}  // namespace

ScreenMaker way_to_island(proto::WonIsland island) {
  return [island = std::move(island)](Context& context) { return std::make_unique<IslandScreen>(context, island); };
}

}  // namespace isosweep::screens
