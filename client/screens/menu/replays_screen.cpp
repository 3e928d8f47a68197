#include "client/screens/menu/replays_screen.hpp"

#include <algorithm>
#include <system_error>

#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/files/file_chooser.hpp"
#include "client/screens/files/file_error.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/play_screens.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {
namespace {

class ReplaysScreen : public MenuScreen {
 public:
  explicit ReplaysScreen(Context& context) : MenuScreen(context) {
    constexpr std::size_t most_shown = 200;
    const Card card = append_card(context.tr("replays.title"), true);
    if (!context.platform.download) card.heading.append("small", {.text = context.platform.replays->location({})});
    if (can_choose_file(context)) append_opener(card.card);
    auto replays = context.platform.replays->list();
    std::sort(replays.begin(), replays.end(), [](const auto& a, const auto& b) { return a.written > b.written; });
    for (std::size_t i = 0; i < std::min(replays.size(), most_shown); ++i) append_replay(card.body, replays[i]);
    if (replays.empty())
      card.body.append("p", {.classes = {"empty"},
                             .icon = "film",
                             .text = context.tr(context.platform.download ? "replays.downloaded" : "replays.none")});
    if (replays.size() > most_shown) {
      card.body.append(
          "p", {.classes = {"empty"}, .text = context.tr("replays.more", {{"count", replays.size() - most_shown}})});
    }
    card.card.get(replays.empty() ? "#back" : ".watch").focus();
  }

  [[nodiscard]] std::string_view name() const override { return "replays"; }

  void update(Clock::time_point /*now*/) override {
    try {
      if (auto replay = opening_.poll())
        context_.navigator.show(way_to_replay(std::move(*replay)), make_replays_screen);
    } catch (const std::exception& error) {
      open_message(context_, {context_.tr("replays.failed"), file_error_text(context_.texts, error)});
    }
  }

 private:
  void append_opener(ui::Element& card) {
    auto& button = card.append("div", {.classes = {"footer"}})
                       .append("button", {.id = "open-replay", .icon = "folder", .text = context_.tr("replays.open")});
    button.on(ui::Event::click, [this, &button] {
      choose_file(context_, button, context_.tr("replays.choose"), formats::max_replay_bytes, [this](ChosenFile file) {
        opening_ = {context_.platform.background,
                    [read = std::move(file.read)] { return formats::read_replay(read()); }};
      });
    });
  }

  void append_replay(ui::Element& list, const storage::StoredFile& replay) {
    auto& row = append_entry(list, {}, replay.name.substr(0, replay.name.rfind('.')),
                             local_time_text(context_.texts, replay.written));
    append_button(row, {.classes = {"ghost", "square", "delete"}, .icon = "trash"}, [this, file = replay.name] {
      open_confirmation(context_, {context_.tr("replays.delete.title"), file}, context_.tr("replays.delete"),
                        [this, file] { erase(file); });
    });
    append_button(row, {.classes = {"primary", "watch"}, .icon = "play", .text = context_.tr("replays.watch")},
                  [this, file = replay.name] { watch(file); });
  }

  void watch(const std::string& file) {
    opening_ = {context_.platform.background, [replays = context_.platform.replays, file] {
                  return formats::read_replay(replays->read(file, formats::max_replay_bytes));
                }};
  }

  void erase(const std::string& file) {
    try {
      context_.platform.replays->remove(file);
    } catch (const std::system_error& error) {
      context_.window.notify(context_.tr("replays.not_deleted", {{"detail", file_error_text(context_.texts, error)}}));
    }
    context_.navigator.show(make_replays_screen);
  }

  storage::FileJob<game::Replay> opening_;
};

}  // namespace

std::unique_ptr<Screen> make_replays_screen(Context& context) { return std::make_unique<ReplaysScreen>(context); }

}  // namespace isosweep::screens
