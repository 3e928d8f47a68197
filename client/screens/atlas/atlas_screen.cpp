#include "client/screens/atlas/atlas_screen.hpp"

#include <string>

#include "client/history/atlas.hpp"
#include "client/history/history_store.hpp"
#include "client/screens/atlas/island_screen.hpp"
#include "client/screens/background.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/game/board_look.hpp"
#include "client/screens/game/bridge.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/widgets.hpp"
#include "client/session/playback.hpp"
#include "client/view/layers/time_lapse.hpp"
#include "common/formats/format_error.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {
namespace {

// Islands from an imported history, or from before there was an atlas, have only their replays.
history::Atlas complete_atlas(storage::Storage& storage) {
  std::vector<std::string> damaged;
  for (const history::GameRecord& game : history::load_history(storage).games) {
    if (!game.won || !traits_of(game.mode).sectors || game.replay_bytes == 0 || history::has_island(storage, game.id))
      continue;
    try {
      session::Playback playback(
          formats::read_replay(storage.read(history::replay_file_of(game), formats::max_replay_bytes)));
      if (const auto island = playback.play_to_won_island())
        history::enter_island(storage, {game.id, game.ended, *island});
    } catch (const formats::FormatError&) {
      damaged.push_back(history::replay_file_of(game));
    }
  }
  history::Atlas atlas = history::load_atlas(storage);
  atlas.damaged_files.insert(atlas.damaged_files.end(), damaged.begin(), damaged.end());
  return atlas;
}

class AtlasScreen final : public MenuScreen {
 public:
  explicit AtlasScreen(Context& context) : MenuScreen(context), card_(append_card(context.tr("atlas.title"), true)) {
    card_.card.get("#back").focus();
    run_in_background<history::Atlas>(
        context, card_.body, [storage = context.platform.history] { return complete_atlas(*storage); },
        [this](const history::Atlas& atlas) { show(atlas); },
        [this](const std::string& why) { show_problem(append_problem(card_.body), why); });
  }

  [[nodiscard]] std::string_view name() const override { return "atlas"; }
  void set_covered(bool covered) override { card_.card.parent()->set_hidden(covered); }

 private:
  void show(const history::Atlas& atlas) {
    for (const std::string& file : atlas.damaged_files)
      show_problem(append_problem(card_.body),
                   context_.tr("atlas.damaged", {{"path", context_.platform.history->location(file)}}));
    if (atlas.pages.empty())
      card_.body.append("p", {.classes = {"empty"}, .icon = "map", .text = context_.tr("atlas.none")});
    for (const history::AtlasPage& page : atlas.pages) append_page(page);
  }

  void append_page(const history::AtlasPage& page) {
    const proto::WonIsland& island = page.island;
    auto& button = card_.body.append("button", {.classes = {"island"}});
    button.on(ui::Event::click, [this, island] { context_.navigator.push(way_to_island(island)); });
    button.append("div", {.classes = {"thumbnail"}})
        .set_paint([palette = palette_of(context_, view::Look::island), lapse = island.result.time_lapse.value()](
                       gfx::Surface& surface, ui::Rect area) {
          view::draw_time_lapse(surface, lapse, 1, palette, to_view(area));
        });
    std::vector<std::string> names;
    names.reserve(island.result.scores.size());
    for (const proto::Score& score : island.result.scores) names.push_back(name_or_someone(context_.texts, score.name));
    auto& words = button.append("div", {.classes = {"words"}});
    words.append("p", {.classes = {"name"}, .text = names_text(names)});
    words.append("small", {.text = size_and_mines_text(context_.texts, island.game.size(), island.game.rules.mines) +
                                   " · " + clock_text(std::chrono::milliseconds(island.result.elapsed_ms))});
    words.append("small",
                 {.text = local_time_text(context_.texts, std::chrono::sys_seconds(std::chrono::seconds(page.ended)))});
  }

  Card card_;
};

}  // namespace

std::unique_ptr<Screen> make_atlas_screen(Context& context) { return std::make_unique<AtlasScreen>(context); }

}  // namespace isosweep::screens
