#include "client/screens/race/race_panels.hpp"

#include <utility>

#include "client/screens/dialogs.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/participants.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/race/race_options.hpp"
#include "client/screens/race/standings_list.hpp"

namespace isosweep::screens {
namespace {

constexpr std::size_t most_winners_in_title = 3;

bool only_host_is_awaited(const world::Replica& replica) {
  bool others = false;
  replica.entities().each<proto::PlayerInfo>([&](ecs::Entity, const proto::PlayerInfo& player) {
    others = others || (!player.spectator && !player.bot && !player.ready && player.id != replica.room().host);
  });
  return !others;
}

void end_race(Context& context, session::Session& session) {
  open_confirmation(context, {context.tr("race.end.title"), context.tr("race.end.about")}, context.tr("race.end"),
                    [&session, game = session.replica().game().id] { session.ask(proto::EndRace{}, {}, game); });
}

void append_end_button(Context& context, ui::Element& parent, session::Session& session) {
  append_button(parent, {.id = "end-race", .classes = {"small"}, .icon = "finish", .text = context.tr("race.end")},
                [&context, &session] { end_race(context, session); });
}

}  // namespace

RacePanels::RacePanels(const PanelHost& lent)
    : ModePanels(lent),
      context_(lent.context),
      session_(lent.session),
      card_(lent.side.append("div", {.id = "race", .classes = {"plate"}, .hidden = true})),
      standings_(lent.middle.append("div", {.id = "standings", .classes = {"plate"}, .hidden = true})),
      countdown_(lent.root.append("div", {.id = "countdown", .hidden = true, .live = ui::Live::own})) {
  standings_.append("div", {.classes = {"teams"}});
  append_end_button(context_, standings_, session_);
  auto& disc = countdown_.append("div", {.classes = {"plate"}});
  disc.append("span", {.id = "countdown-number"});
  disc.append("span", {.classes = {"caption"}, .text = context_.tr("race.get_ready")});
}

void RacePanels::receive(const session::Incoming& /*message*/, const proto::GameInfo& before) {
  if (before.race == proto::RaceStage::countdown && replica().game().race == proto::RaceStage::running)
    context_.play(audio::Sound::go);
}

bool RacePanels::update(Clock::time_point now) {
  host().root.set_class("racing");
  const RaceCard wanted = host().dismissed_card == as_dismissed(wanted_card()) ? RaceCard::none : wanted_card();
  const bool changed = std::exchange(shown_, wanted) != wanted;
  if (changed) build_card();
  count_down(now);
  card_.set_class("busy", host().controller.replays().busy());
  standings_.set_hidden(shown_ != RaceCard::none || replica().standings().empty());
  if (!changed && revision_ == replica().revisions().people && game_shown_ == replica().game()) return changed;
  revision_ = replica().revisions().people;
  game_shown_ = replica().game();
  show_standings(context_, standings_.get(".teams"), session_);
  standings_.get("#end-race").set_hidden(!session_.is_host() || replica().game().race == proto::RaceStage::finished);
  standings_.get("#end-race").set_disabled(replica().game().race != proto::RaceStage::running);
  if (shown_ == RaceCard::none) return changed;
  const float height = card_.box().height;
  fill_card();
  context_.window.document().refresh();
  return changed || card_.box().height != height;
}

void RacePanels::hide() {
  host().root.set_class("racing", false);
  shown_ = RaceCard::none;
  for (ui::Element* panel : {&card_, &standings_, &countdown_}) panel->set_hidden(true);
}

bool RacePanels::has_ended_since(const proto::GameInfo& before) const {
  return (before.race_is_on() && !replica().game().race_is_on()) || ModePanels::has_ended_since(before);
}

StatusRank RacePanels::rank() const {
  const proto::GameInfo& game = replica().game();
  if (game.race < proto::RaceStage::running) return {};
  const proto::Standing* own = replica().standing(game.team);
  if (own == nullptr) return {.boardless = game.team == 0};
  return {own->phase == Phase::lost ? "–" : place_text(context_.texts, rank_of(replica().standings(), *own))};
}

std::vector<MenuAction> RacePanels::menu_actions() const {
  return {{"menu-end-race", "finish", context_.tr("race.end"),
           [&session = session_] {
             return session.is_host() && session.replica().game().race == proto::RaceStage::running;
           },
           [&context = context_, &session = session_] { end_race(context, session); }}};
}

// The style sheet hides this while the card shows.
BannerMessage RacePanels::news() {
  const proto::GameInfo& game = replica().game();
  if (game.race < proto::RaceStage::running || (game.team != 0 && !is_over(game.phase) && !session_.watches_rival()))
    return {};
  const proto::Standing* standing = replica().standing(game.team);
  const std::string title =
      game.race == proto::RaceStage::running && !session_.watches_rival() ? context_.tr("race.watching")
      : standing != nullptr ? context_.tr("race.board_of", {{"name", team_text(context_, *standing)}})
                            : context_.tr("race.over");
  return {"race", "finish", title, "", context_.tr("race.standings"), [this] { restore_card(); }};
}

bool RacePanels::dismiss_card() {
  if (shown_ == RaceCard::none || shown_ == RaceCard::gathering) return false;
  host().dismissed_card = as_dismissed(shown_);
  return true;
}

bool RacePanels::restore_card() { return std::exchange(host().dismissed_card, {}) == as_dismissed(wanted_card()); }

RaceCard RacePanels::wanted_card() const {
  const proto::GameInfo& game = replica().game();
  if (game.race == proto::RaceStage::gathering) return RaceCard::gathering;
  if (game.race == proto::RaceStage::finished) return RaceCard::finished;
  if (game.race != proto::RaceStage::running) return RaceCard::none;
  return game.team == 0                                    ? RaceCard::watching
         : is_over(game.phase) || session_.watches_rival() ? RaceCard::waiting
                                                           : RaceCard::none;
}

// A title, and a sentence under it.
std::pair<std::string, std::string> RacePanels::heading() const {
  const proto::GameInfo& game = replica().game();
  const auto with_practice = [&](const std::string& text) {
    return game.practice ? text + '\n' + context_.tr("race.practice") : text;
  };
  if (shown_ == RaceCard::gathering) {
    const std::string board = context_.tr(
        "lobby.board", {{"width", game.size().width}, {"height", game.size().height}, {"count", game.rules.mines}});
    std::string about = with_level(context_.texts, game.rules.logic, board);
    if (!game.rules.no_guess) about += '\n' + context_.tr("game.banner.guesses");
    return {context_.tr("race.gathering"),
            with_practice(about + race_options_text(context_, replica().room().options))};
  }
  if (shown_ == RaceCard::watching)
    return {context_.tr("race.watching"),
            context_.tr(session_.spectating() ? "race.watching.spectator" : "race.watching.late")};
  if (shown_ == RaceCard::waiting) {
    const proto::PlayerInfo* me = replica().player(replica().me());
    const proto::Standing* own = replica().standing(me != nullptr ? me->team : game.team);
    const char* key = own != nullptr && own->place > 0                        ? "race.placed"
                      : game.phase == Phase::won && !session_.watches_rival() ? "game.result.won"
                      : own != nullptr && own->forfeit                        ? "race.forfeited"
                                                                              : "game.result.lost";
    return {context_.tr(key, {{"place", place_text(context_.texts, own != nullptr ? own->place : 0)}}),
            context_.tr(may_watch_live(replica()) ? "race.waiting.live" : "race.waiting")};
  }
  if (const proto::Standing* champion = champion_of(replica()))
    return {context_.tr("race.champion", {{"name", team_text(context_, *champion)}}), context_.tr("race.table")};
  std::string winners;
  std::size_t count = 0;
  for (const proto::Standing& standing : replica().standings()) {
    if (standing.place == 1) winners += (count++ == 0 ? "" : " · ") + team_text(context_, standing);
  }
  const std::string about = with_practice(context_.tr("race.look"));
  if (count > most_winners_in_title) return {context_.tr("race.tie.many", {{"count", count}}), winners + '\n' + about};
  return {context_.tr(count == 0   ? "race.no_winner"
                      : count == 1 ? "race.winner"
                                   : "race.tie",
                      {{"name", winners}}),
          about};
}

// The points of a series, or else the wins. Empty before anyone has any, and where the rows have them.
std::string RacePanels::evening_text() const {
  std::vector<proto::Standing> winners = replica().standings();
  const bool in_series = replica().room().options.series_points > 0;
  if (in_series && shown_ == RaceCard::finished) return {};
  const auto score = in_series ? &proto::Standing::points : &proto::Standing::wins;
  std::erase_if(winners, [score](const proto::Standing& standing) { return standing.*score == 0; });
  std::stable_sort(winners.begin(), winners.end(),
                   [score](const auto& a, const auto& b) { return a.*score > b.*score; });
  std::string scores;
  for (const proto::Standing& standing : winners)
    scores += (scores.empty() ? "" : " · ") +
              context_.tr("race.wins", {{"name", team_text(context_, standing)}, {"count", standing.*score}});
  return scores.empty() ? "" : context_.tr(in_series ? "race.points_so_far" : "race.evening", {{"scores", scores}});
}

void RacePanels::build_card() {
  card_.clear();
  teams_shown_.reset();
  card_.set_hidden(shown_ == RaceCard::none);
  if (shown_ == RaceCard::none) return;
  const bool crowned = shown_ == RaceCard::finished && !replica().game().practice;
  auto& head = card_.append("div", {.classes = {"title"}, .icon = crowned ? "crown" : "finish"});
  head.append("span", {.id = "race-title", .live = ui::Live::own});
  if (shown_ == RaceCard::gathering) {
    append_button(head, {.id = "race-options", .classes = {"tool"}, .icon = "gear"},
                  [this] { open_race_options(context_, session_); });
  } else {
    append_button(head, {.id = "dismiss-race", .classes = {"tool"}, .icon = "close"}, [this] { dismiss_card(); });
  }
  auto& body = card_.append("div", {.classes = {"details"}});
  body.append("small", {.id = "race-about"});
  body.append("div", {.classes = {"teams"}});
  body.append("p", {.id = "evening", .icon = "crown"});

  if (shown_ == RaceCard::gathering) {
    body.append("small", {.id = "await-start"});
    auto& row = card_.append("div", {.id = "setting-off"});
    auto& ready = row.append("button", {.id = "ready", .icon = "check", .text = context_.tr("race.ready")});
    ready.on(ui::Event::click,
             [this, &ready] { session_.ask(proto::Ready{!ready.checked()}, {}, replica().game().id); });
    append_button(row, {.id = "start-race", .classes = {"primary"}, .icon = "play", .text = context_.tr("race.start")},
                  [this] { session_.ask(proto::StartRace{}, {}, replica().game().id); });
  } else if (shown_ == RaceCard::finished) {
    host().controller.replays().append_buttons(card_, [this] { return replica().game().id; });
    append_button(card_,
                  {.id = "rematch",
                   .classes = {"primary"},
                   .text = context_.tr(champion_of(replica()) != nullptr            ? "race.new_series"
                                       : replica().room().options.series_points > 0 ? "race.next"
                                                                                    : "race.rematch")},
                  [this] { play_again(context_, session_); });
  } else {
    append_end_button(context_, card_, session_);
  }
}

void RacePanels::fill_card() {
  auto [title, about] = heading();
  card_.get("#race-title").set_text(std::move(title));
  card_.get("#race-about").set_text(std::move(about));
  ui::Element& evening = card_.get("#evening");
  evening.set_text(evening_text());
  evening.set_hidden(evening.text().empty() || (shown_ != RaceCard::gathering && shown_ != RaceCard::finished));
  const auto offer = [this](const char* selector, bool offered) {
    if (ui::Element* element = card_.query(selector)) element->set_hidden(!offered);
  };
  const proto::PlayerInfo* me = replica().player(replica().me());
  const bool is_ready = me != nullptr && me->ready;
  offer("#start-race", session_.is_host() || (is_ready && only_host_is_awaited(replica())));
  offer("#race-options", session_.is_host() && !replica().room().fixed);
  offer("#ready", !session_.spectating() && players_present(replica()) > 1);
  offer("#await-start", !session_.is_host());
  if (ui::Element* start = card_.query("#start-race")) start->set_disabled(replica().game().phase == Phase::generating);
  offer("#end-race", session_.is_host());
  offer("#rematch", !session_.spectating());
  offer("#race > .buttons", replica().game().team != 0);
  if (shown_ != RaceCard::gathering) return show_standings(context_, card_.get(".teams"), session_);

  card_.get("#ready").set_checked(is_ready);
  const std::string host_name = replica().name_of(replica().room().host);
  card_.get("#await-start")
      .set_text(context_.tr(host_name.empty() ? "race.await_ready" : "race.await", {{"name", host_name}}));
  if (Teams teams = teams_of(replica()); teams != teams_shown_) {
    show_teams(context_, card_.get(".teams"), host().controller, teams);
    teams_shown_ = std::move(teams);
  }
}

void RacePanels::count_down(Clock::time_point now) {
  const bool counting = replica().game().race == proto::RaceStage::countdown;
  if (!counting && countdown_.hidden()) return;
  countdown_.set_hidden(!counting);
  const long long seconds = std::chrono::ceil<std::chrono::seconds>(replica().race_starts_at() - now).count();
  const std::string text = counting ? std::to_string(std::max(seconds, 1LL)) : "";
  ui::Element& number = countdown_.get("#countdown-number");
  if (counting && text != number.text()) context_.play(audio::Sound::countdown);
  number.set_text(text);
}

}  // namespace isosweep::screens
