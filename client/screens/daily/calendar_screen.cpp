#include "client/screens/daily/calendar_screen.hpp"

#include "client/history/history_store.hpp"
#include "client/screens/background.hpp"
#include "client/screens/daily/daily_table.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/following.hpp"
#include "client/screens/menu/menu_screen.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/people/record_sync.hpp"
#include "client/screens/widgets.hpp"

namespace isosweep::screens {
namespace {

using std::chrono::sys_days;

class CalendarScreen : public MenuScreen {
 public:
  CalendarScreen(Context& context, sys_days chosen, std::size_t server)
      : MenuScreen(context),
        card_(append_card(context.tr("calendar.title"), true)),
        servers_(context.profiles.servers()),
        server_(server),
        chosen_(chosen) {
    card_.card.set_class("history");
    auto& halves = card_.body.append("div", {.id = "calendar"});
    month_ = &halves.append("div", {.id = "month"});
    day_ = &halves.append("div", {.id = "day"});
    card_.card.get("#back").focus();
    for (const session::Destination& each : servers_) sync_record(context, each);
    follow_state(
        context, card_.card, [&context] { return context.profiles.history_revision; },
        [this](int /*revision*/) { load(); });
  }

  [[nodiscard]] std::string_view name() const override { return "calendar"; }

 private:
  [[nodiscard]] sys_days today() const { return std::chrono::floor<std::chrono::days>(context_.wall_time()); }
  [[nodiscard]] bool has_board(sys_days day) const {
    return day <= today() && date_number(day) >= proto::first_daily_date;
  }

  // If the history cannot be read, its own screen says why.
  void load() {
    const auto show = [this](history::History loaded) {
      games_ = std::move(loaded.games);
      choose(chosen_);
    };
    run_in_background<history::History>(
        context_, card_.card, [storage = context_.platform.history] { return history::load_history(*storage); }, show,
        [show](const std::string& /*why*/) { show({}); });
  }

  void choose(sys_days day, const char* focus = nullptr) {
    chosen_ = day;
    show_month();
    show_day();
    if (focus != nullptr) month_->get(focus).focus();
  }

  // The class of a day's button, and the key of its words.
  [[nodiscard]] std::string outcome_on(sys_days day) const {
    history::Games tries = games_;
    std::erase_if(tries,
                  [date = date_number(day)](const history::GameRecord& game) { return game.daily_date != date; });
    const auto any = [&](bool late) {
      return std::any_of(tries.begin(), tries.end(),
                         [late](const auto& game) { return game.won && game.late == late; });
    };
    return any(false) ? "won" : any(true) ? "won_late" : tries.empty() ? "unplayed" : "tried";
  }

  void show_month() {
    const std::chrono::year_month_day date(chosen_);
    const sys_days first = date.year() / date.month() / 1;
    const sys_days last = date.year() / date.month() / std::chrono::last;
    constexpr std::chrono::days one_day{1};
    month_->clear();
    auto& head = month_->append("div", {.classes = {"row"}});
    append_button(head,
                  {.id = "earlier-month",
                   .classes = {"ghost", "square"},
                   .icon = "back",
                   .disabled = !has_board(first - one_day)},
                  [this, day = first - one_day] { choose(day, "#earlier-month"); });
    head.append("p", {.id = "month-name",
                      .text = context_.tr("calendar.month",
                                          {{"month", context_.tr("month." + std::to_string(unsigned{date.month()}))},
                                           {"year", std::to_string(int{date.year()})}})});
    append_button(
        head,
        {.id = "later-month", .classes = {"ghost", "square"}, .icon = "next", .disabled = !has_board(last + one_day)},
        [this, day = last + one_day] { choose(day, "#later-month"); });

    auto& names = month_->append("div", {.classes = {"week"}});
    for (int weekday = 1; weekday <= 7; ++weekday)
      names.append("small", {.text = context_.tr("weekday." + std::to_string(weekday))});
    for (sys_days monday = first - (std::chrono::weekday(first) - std::chrono::Monday); monday <= last;
         monday += std::chrono::weeks(1)) {
      auto& week = month_->append("div", {.classes = {"week"}});
      for (sys_days day = monday; day < monday + std::chrono::weeks(1); day += one_day) {
        day<first || day> last ? void(week.append("div")) : append_day(week, day);
      }
    }
    const history::DailyStreak streak = history::daily_streak(games_, date_number(today()));
    month_->append("small", {.id = "calendar-streak", .text = context_.tr("daily.streak", {{"count", streak.days}})});
  }

  void append_day(ui::Element& week, sys_days day) {
    const std::string outcome = outcome_on(day);
    auto& button = append_button(week,
                                 {.id = "day-" + std::to_string(date_number(day)),
                                  .classes = {"day", outcome},
                                  .checked = day == chosen_,
                                  .disabled = !has_board(day)},
                                 [this, day] { choose(day, ".day:checked"); });
    button.append("span", {.text = std::to_string(unsigned{std::chrono::year_month_day(day).day()})});
    if (outcome != "unplayed")
      button.append("icon", {.classes = {outcome == "won" ? "star" : outcome == "tried" ? "close" : "check"}});
  }

  void show_day() {
    const int date = date_number(chosen_);
    const bool is_today = chosen_ == today();
    day_->clear();
    auto& head = append_entry(*day_, "chosen-day", day_text(context_.texts, date),
                              context_.tr("calendar." + outcome_on(chosen_)));
    append_button(head,
                  {.id = "play-day", .classes = {"primary"}, .icon = "play", .text = context_.tr("calendar.play")},
                  [this, is_today, date] {
                    context_.navigator.show(is_today ? ScreenMaker(make_daily_screen) : [date](Context& context) {
                      return make_past_daily_screen(context, date);
                    });
                  });
    if (!is_today) day_->append("small", {.text = context_.tr("calendar.past")});
    if (servers_.empty())
      return void(day_->append("p", {.classes = {"muted"}, .text = context_.tr("table.no_server")}));

    server_ = std::min(server_, servers_.size() - 1);
    std::vector<Choice> choices;
    choices.reserve(servers_.size());
    for (const session::Destination& each : servers_)
      choices.push_back({"server-" + std::to_string(choices.size()), each.address.authority()});
    if (choices.size() > 1)
      append_choices(*day_, choices, server_, [this](std::size_t index) {
        server_ = index;
        show_day();
      });
    const history::GameRecord* first = history::first_try(games_, date);
    show_daily_table(context_, day_->append("div"),
                     {servers_[server_], date,
                      first != nullptr && first->can_be_posted() && today() - chosen_ <= std::chrono::days(1),
                      [day = chosen_, server = server_](Context& context) {
                        return std::make_unique<CalendarScreen>(context, day, server);
                      }});
  }

  Card card_;
  std::vector<session::Destination> servers_;
  std::size_t server_;
  sys_days chosen_;
  history::Games games_;
  ui::Element* month_ = nullptr;
  ui::Element* day_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> make_calendar_screen(Context& context) {
  return std::make_unique<CalendarScreen>(context, std::chrono::floor<std::chrono::days>(context.wall_time()), 0);
}

}  // namespace isosweep::screens
