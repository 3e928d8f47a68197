#include "client/screens/menu/replays_screen.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "client/screens/dialogs.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/screens/play_screens.hpp"

namespace isosweep::screens {
namespace {

struct SavedReplay {
  std::filesystem::path path;
  std::filesystem::file_time_type written;
};

std::vector<SavedReplay> saved_replays(const std::filesystem::path& folder) {
  std::vector<SavedReplay> replays;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.is_regular_file(error) && !entry.path().filename().string().starts_with('.')) {
      replays.push_back({entry.path(), entry.last_write_time(error)});
    }
  }
  std::sort(replays.begin(), replays.end(),
            [](const SavedReplay& a, const SavedReplay& b) { return a.written > b.written; });
  return replays;
}

std::string local_time_text(std::filesystem::file_time_type time) {
  const auto moment = std::chrono::time_point_cast<std::chrono::seconds>(std::chrono::file_clock::to_sys(time));
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(moment)));
}

class ReplaysScreen : public MenuScreen {
 public:
  explicit ReplaysScreen(Context& context) : MenuScreen(context) {
    constexpr std::size_t most_shown = 200;
    const Card card = append_card(context.tr("replays.title"), true, [&context] { context.show(make_title_screen); });
    card.heading.append("small", {.text = context.replay_folder().string()});
    const auto replays = saved_replays(context.replay_folder());
    for (std::size_t i = 0; i < std::min(replays.size(), most_shown); ++i) append_replay(card.body, replays[i]);
    if (replays.empty())
      card.body.append("p", {.classes = {"empty"}, .icon = "film", .text = context.tr("replays.none")});
    if (replays.size() > most_shown) {
      card.body.append(
          "p", {.classes = {"empty"}, .text = context.tr("replays.more", {{"count", replays.size() - most_shown}})});
    }
    card.card.get(replays.empty() ? "#back" : ".watch").focus();
  }

  [[nodiscard]] std::string_view name() const override { return "replays"; }

 private:
  void append_replay(ui::Element& list, const SavedReplay& replay) {
    auto& row = list.append("div", {.classes = {"entry"}});
    auto& about = row.append("div", {.classes = {"about"}});
    about.append("p", {.classes = {"name"}, .text = replay.path.stem().string()});
    about.append("small", {.text = local_time_text(replay.written)});
    row.append("button", {.classes = {"ghost", "square", "delete"}, .icon = "trash"})
        .on(ui::Event::click, [this, path = replay.path] {
          open_confirmation(context_, {context_.tr("replays.delete.title"), path.filename().string()},
                            context_.tr("replays.delete"), [this, path] { erase(path); });
        });
    row.append("button", {.classes = {"primary", "watch"}, .icon = "play", .text = context_.tr("replays.watch")})
        .on(ui::Event::click, [this, path = replay.path] { watch(path); });
  }

  void watch(const std::filesystem::path& path) {
    const auto open = [path](Context& context) -> std::unique_ptr<Screen> {
      try {
        return make_replay_screen(context, path);
      } catch (const std::exception& error) {
        context.leave_with({context.tr("replays.failed"), error.what()});
        return nullptr;
      }
    };
    context_.show(open, make_replays_screen);
  }

  void erase(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error) context_.notify(context_.tr("replays.not_deleted", {{"detail", error.message()}}));
    context_.show(make_replays_screen);
  }
};

}  // namespace

std::unique_ptr<Screen> make_replays_screen(Context& context) { return std::make_unique<ReplaysScreen>(context); }

}  // namespace isosweep::screens
