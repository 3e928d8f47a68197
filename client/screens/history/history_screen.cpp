#include "client/screens/history/history_screen.hpp"

#include <algorithm>
#include <cmath>

#include "client/history/history_store.hpp"
#include "client/history/statistics.hpp"
#include "client/screens/background.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/following.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/history/chart.hpp"
#include "client/screens/history/transfer.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/people/record_sync.hpp"
#include "client/screens/play_screens.hpp"
#include "client/screens/replay/practice_screen.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {
namespace {

using history::GameRecord;

// A GameRecord::category, or nothing for all games.
using HistoryTab = std::optional<std::string>;

std::string record_time(const settings::Translations& texts, const GameRecord& game) {
  return precise_clock_text(texts, std::chrono::milliseconds(game.elapsed_ms));
}

std::string record_date(const settings::Translations& texts, const GameRecord& game) {
  return local_time_text(texts, std::chrono::system_clock::time_point(std::chrono::seconds(game.ended)));
}

class HistoryScreen : public MenuScreen {
 public:
  HistoryScreen(Context& context, HistoryTab tab)
      : MenuScreen(context), card_(append_card(context.tr("title.history"), true)), tab_(std::move(tab)) {
    card_.card.set_class("history");
    card_.card.get("#back").focus();
    append_button(*card_.heading.parent(),
                  {.id = "clear-history", .classes = {"ghost", "square"}, .icon = "trash", .hidden = true}, [this] {
                    open_confirmation(context_,
                                      {context_.tr("history.clear.title"), context_.tr("history.clear.about")},
                                      context_.tr("replays.delete"), [this] { clear(); });
                  });
    append_history_transfer(context, card_.card.append("div", {.classes = {"footer"}}));
    for (const session::Destination& server : context.profiles.servers()) sync_record(context, server);
    follow_state(
        context, card_.card, [&context] { return context.profiles.history_revision; },
        [this](int /*revision*/) { load(); });
  }

  [[nodiscard]] std::string_view name() const override { return "history"; }

 private:
  static constexpr std::size_t rows_at_a_time = 30;
  static constexpr std::size_t wins_charted = 50;

  void load() {
    run_in_background<history::History>(
        context_, card_.card, [storage = context_.platform.history] { return history::load_history(*storage); },
        [this](history::History loaded) { show(std::move(loaded)); },
        [this](const std::string& why) {
          card_.body.clear();
          show_problem(append_problem(card_.body), context_.tr("history.unreadable", {{"detail", why}}));
        });
  }

  void show(history::History loaded) {
    card_.body.clear();
    card_.card.get("#clear-history").set_hidden(loaded.games.empty());
    card_.card.get("#export-history").set_hidden(loaded.games.empty());
    games_ = std::move(loaded.games);
    if (loaded.damaged_line != 0) {
      show_problem(
          append_problem(card_.body),
          context_.tr("history.damaged", {{"line", loaded.damaged_line},
                                          {"file", context_.platform.history->location(history::history_file)}}));
    }
    if (games_.empty()) {
      card_.body.append("p", {.classes = {"empty"}, .icon = "chart", .text = context_.tr("history.none")});
      return;
    }
    append_tabs();
    page_ = &card_.body.append("div", {.id = "history-page"});
    fill_page();
  }

  void append_tabs() {
    std::vector<HistoryTab> tabs{std::nullopt};
    std::vector<Choice> choices{{"tab-all", context_.tr("history.all")}};
    for (const GameRecord& sample : history::one_of_each_category(games_)) {
      const std::string category = sample.category();
      tabs.emplace_back(category);
      choices.push_back({"tab-" + (category.empty() ? "other" : category), category_text(sample)});
    }
    const auto chosen = static_cast<std::size_t>(std::find(tabs.begin(), tabs.end(), tab_) - tabs.begin());
    append_choices(card_.body, choices, chosen, [this, tabs](std::size_t index) {
      tab_ = tabs[index];
      fill_page();
    });
  }

  void fill_page() {
    shown_ = tab_ ? history::games_on(games_, *tab_) : games_;
    page_->clear();
    append_statistics();
    if (tab_ && !tab_->empty() && tab_ != "daily" && shown_.front().mode == Mode::classic) append_charts();
    append_personal_bests();
    page_->append("h3", {.text = context_.tr("history.games")});
    append_games(page_->append("div", {.id = "games"}), 0);
  }

  void append_statistics() {
    const history::Statistics totals = history::statistics_of(shown_);
    auto& row = page_->append("div", {.classes = {"totals"}});
    append_figure(row, "played", context_.tr("history.played"), compact_count(context_.texts, totals.games));
    append_figure(row, "win-rate", context_.tr("history.win_rate"),
                  percent_text(context_.texts, static_cast<double>(totals.wins) / std::max(totals.games, 1)));
    const bool daily = tab_ == "daily";
    const history::DailyStreak days = history::daily_streak(shown_, date_of(context_.wall_time()));
    append_figure(row, "streak", context_.tr(daily ? "daily.days" : "history.streak"),
                  compact_count(context_.texts, daily ? days.days : totals.streak));
    append_figure(row, "longest-streak", context_.tr("history.longest_streak"),
                  compact_count(context_.texts, daily ? days.longest : totals.longest_streak));
  }

  void append_charts() {
    history::Games wins = shown_;
    std::erase_if(wins, [](const GameRecord& game) { return !game.bbbv_per_second(); });
    if (wins.empty()) return;
    wins.erase(wins.begin(), wins.end() - static_cast<std::ptrdiff_t>(std::min(wins.size(), wins_charted)));
    Chart time{"time-chart",
               context_.tr("history.chart.time", {{"count", wins.size()}}),
               {},
               [&texts = context_.texts](double ms) {
                 return precise_clock_text(texts, std::chrono::milliseconds(std::llround(ms)));
               }};
    Chart rate{"rate-chart",
               context_.tr("history.chart.rate", {{"count", wins.size()}}),
               {},
               [&texts = context_.texts](double per_second) { return rate_text(texts, per_second); }};
    for (const GameRecord& win : wins) {
      time.values.push_back(static_cast<double>(win.elapsed_ms));
      rate.values.push_back(win.bbbv_per_second().value_or(0));
    }
    auto& pair = page_->append("div", {.classes = {"charts"}});
    append_chart(context_, pair, time);
    append_chart(context_, pair, rate);
  }

  // A preset's few best, or the one best of each.
  void append_personal_bests() {
    auto& table = page_->append("div", {.id = "personal-bests", .hidden = true});
    table.append("h3", {.text = context_.tr("history.best")});
    const std::vector<history::Games> lists = history::best_time_lists(shown_);
    const bool is_one_list = tab_ && shown_.front().mode == Mode::classic;
    for (const history::Games& best : lists) {
      for (std::size_t place = 0; place < std::min(best.size(), is_one_list ? history::best_times_kept : 1); ++place) {
        auto& row = table.append("div", {.classes = {"row"}});
        row.append("span", {.classes = {is_one_list ? "place" : "preset"},
                            .text = is_one_list ? std::to_string(place + 1) + '.' : ranking_text(best.front())});
        row.append("span", {.classes = {"grow", "time"}, .text = record_time(context_.texts, best[place])});
        row.append("small", {.text = record_date(context_.texts, best[place])});
        table.set_hidden(false);
      }
    }
  }

  void append_games(ui::Element& list, std::size_t from) {
    const std::size_t end = std::min(shown_.size(), from + rows_at_a_time);
    for (std::size_t index = from; index < end; ++index) append_game(list, shown_[shown_.size() - 1 - index]);
    if (end == shown_.size()) return;
    auto& more = list.append("button", {.id = "older", .classes = {"ghost"}, .text = context_.tr("history.older")});
    more.on(ui::Event::click, [this, &list, &more, end] {
      more.remove();
      append_games(list, end);
    });
  }

  void append_game(ui::Element& list, const GameRecord& game) {
    auto& row = list.append("div", {.classes = {"entry", "brief", game.won || game.place > 0 ? "won" : "lost"},
                                    .icon = game.won         ? "crown"
                                            : game.abandoned ? "exit"
                                            : game.place > 0 ? "finish"
                                                             : "mine",
                                    .focusable = game.replay_bytes == 0});
    auto& about = row.append("div", {.classes = {"about"}});
    const char* outcome = game.won         ? "history.won"
                          : game.abandoned ? "history.abandoned"
                          : game.place > 0 ? "history.placed"
                                           : "history.lost";
    about.append("p", {.classes = {"summary"},
                       .text = context_.tr(outcome, {{"board", board_text(game)},
                                                     {"time", record_time(context_.texts, game)},
                                                     {"place", place_text(context_.texts, game.place)}})});
    std::string details = record_date(context_.texts, game);
    if (const int safe_tiles = game.size.tiles() - game.mines; game.revealed > 0 && game.revealed < safe_tiles)
      details += " · " + context_.tr("history.cleared",
                                     {{"share", percent_text(context_.texts, 1.0 * game.revealed / safe_tiles)}});
    if (game.team > 1) details += " · " + context_.tr("lobby.players", {{"count", game.team}});
    if (game.bbbv_per_second())
      details += " · " + context_.tr("history.rate", {{"number", rate_text(context_.texts, game.bbbv_per_second())}});
    if (game.efficiency())
      details +=
          " · " + context_.tr("history.efficiency", {{"share", efficiency_text(context_.texts, game.efficiency())}});
    about.append("small", {.text = details});
    if (game.replay_bytes == 0) return;
    append_button(row, {.classes = {"square", "retry"}, .icon = "refresh"},
                  [this, game] { open_replay(game, way_to_retry); });
    append_button(row, {.classes = {"square", "watch"}, .icon = "play"}, [this, game] {
      open_replay(game, [](game::Replay replay) { return way_to_replay(std::move(replay)); });
    });
  }

  void open_replay(const GameRecord& game, ScreenMaker (*way)(game::Replay)) {
    run_in_background<game::Replay>(
        context_, card_.card,
        [storage = context_.platform.history, game] {
          return formats::read_replay(storage->read(history::replay_file_of(game), formats::max_replay_bytes));
        },
        [this, way](game::Replay replay) {
          context_.navigator.show(way(std::move(replay)), [tab = tab_](Context& context) {
            return std::make_unique<HistoryScreen>(context, tab);
          });
        },
        [this](const std::string& why) { open_message(context_, {context_.tr("replays.failed"), why}); });
  }

  // Servers number results by their clocks, so this keeps those that were never fetched from coming back.
  void clear() {
    const std::int64_t now =
        std::chrono::floor<std::chrono::milliseconds>(context_.platform.wall_clock()).time_since_epoch().count();
    context_.preferences.change([now](settings::Preferences& preferences) {
      for (settings::SavedPerson& saved : preferences.people) saved.last_result = std::max(saved.last_result, now);
    });
    run_in_background<bool>(
        context_, card_.card,
        [storage = context_.platform.history] {
          history::clear_history(*storage);
          return true;
        },
        [this](bool /*done*/) { context_.navigator.show(make_history_screen); },
        [this](const std::string& why) {
          context_.window.notify(context_.tr("history.not_saved", {{"detail", why}}));
        });
  }

  [[nodiscard]] std::string board_text(const GameRecord& game) const {
    if (game.daily_date != 0) return context_.tr("daily.dated", {{"date", day_text(context_.texts, game.daily_date)}});
    std::string text = game.preset().empty() ? size_and_mines_text(context_.texts, game.size, game.mines)
                                             : context_.tr("game.preset." + std::string(game.preset()));
    return with_mode(context_.texts, game.mode, with_level(context_.texts, game.logic, text));
  }

  [[nodiscard]] std::string category_text(const GameRecord& sample) const {
    if (sample.daily_date != 0 || sample.mode != Mode::classic) return context_.tr("mode." + sample.category());
    return sample.preset().empty() ? context_.tr("history.other") : board_text(sample);
  }

  [[nodiscard]] std::string ranking_text(const GameRecord& sample) const {
    return sample.mode == Mode::classic ? category_text(sample) : board_text(sample);
  }

  Card card_;
  HistoryTab tab_;
  ui::Element* page_ = nullptr;
  history::Games games_;
  history::Games shown_;
};

}  // namespace

std::unique_ptr<Screen> make_history_screen(Context& context) {
  return std::make_unique<HistoryScreen>(context, std::nullopt);
}

}  // namespace isosweep::screens
