#include "tests/client/fit/visits.hpp"

#include <gtest/gtest.h>

#include "client/history/atlas.hpp"
#include "client/history/history_store.hpp"
#include "client/screens/atlas/atlas_screen.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/learn/learn_screen.hpp"
#include "client/screens/menu/hosting_screen.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/lobby_screen.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/screens/play_screens.hpp"
#include "client/screens/router.hpp"
#include "client/ui/paint/paint.hpp"
#include "common/formats/replay_file.hpp"
#include "tests/client/fit/scenes.hpp"

namespace isosweep::fit {
namespace {

using screens::Context;
using screens::Platform;
using ui::Key;

const std::string room_link = std::string("http://wordy.example.org:7420/rooms/") + long_room;

// `first`, for someone who has played before.
screens::ScreenMaker as_regular(screens::ScreenMaker first) {
  return [first = std::move(first)](Context& context) {
    context.preferences.change([](settings::Preferences& preferences) {
      preferences.name = long_name(1);
      preferences.remember_server("ws://wordy.example.org:7420");
      preferences.remember_token({std::string("ws://wordy.example.org:7420/rooms/") + long_room, long_name(1), "t"});
    });
    return first(context);
  };
}

std::unique_ptr<screens::Screen> follow_link(Context& context) { return screens::make_join_screen(context, room_link); }

void tell(Tour& tour, proto::Event event) {
  tour.server().send({.events = {std::move(event)}});
  tour.settle();
}

// Presses a button, looks at the dialog that it opens, and closes that.
void look_behind(Tour& tour, const std::string& button, const std::string& dialog) {
  tour.press(button);
  tour.look_at(dialog, "from " + button);
  tour.find(dialog).emit(ui::Event::cancel);
  tour.settle();
}

void visit_title(Tour& tour) {
  tour.start_in_page(screens::make_title_screen);
  tour.look_at("#title", "at the first start");
  look_behind(tour, "#open-settings", "#settings");
  tour.press("#history");
  tour.look_at(".history", "when empty");

  tour.start_in_page(as_regular(screens::make_title_screen), [](Platform& platform) {
    fill_history(*platform.history);
    platform.replays->write(std::string("2027-01-15-120000-") + long_room + ".isoreplay", "");
  });
  tour.look_at("#continue");
  tour.press("#my-rooms");
  tour.look_at(".entry", "in the rooms visited");
  tour.press("#back");
  tour.press("#history");
  tour.look_at("#games");
  tour.press("#tab-expert");
  tour.look_at("#personal-bests");
  look_behind(tour, "#clear-history", "#confirmation");
  tour.press("#back");
  tour.press("#replays");
  tour.look_at("#open-replay");
  look_behind(tour, "#open-replay", "#message");
}

void visit_lobby(Tour& tour) {
  tour.server().rooms = busy_lobby();
  tour.server().answer = {};
  tour.start_in_page(as_regular(screens::make_origin_lobby));
  tour.look_at("#rooms");
  look_behind(tour, "#create", "#create-room");
  look_behind(tour, "#by-name", "#join-by-name");
  look_behind(tour, "#operator", "#operator-sign-in");
  look_behind(tour, "#room-main .join", "#joining");
  tour.server().answer = proto::Error{proto::ErrorCode::wrong_password, "Wrong."};
  look_behind(tour, "#room-main .join", "#password-prompt");
  tour.server().answer = {};
  tour.press("#solo");
  tour.look_at(".card", "while Solo starts");

  tour.server().rooms = {.server_password = true, .withheld = true};
  tour.start_in_page(as_regular(screens::make_origin_lobby));
  tour.look_at("#password-prompt", "for the server");
  tour.press("#cancel");
  tour.look_at("#unlock");
  tour.server().rooms = busy_lobby();

  tour.start_in_page(follow_link);
  tour.look_at("#name", "behind a link");
}

void visit_desktop_menus(Tour& tour) {
  tour.start_on_desktop(as_regular(screens::make_title_screen));
  tour.look_at("#host");
  tour.press("#open-settings");
  tour.look_at("#change-keys");
  look_behind(tour, "#change-keys", "#key-bindings");
  tour.press("#done");
  tour.press("#replays");
  look_behind(tour, "#open-replay", "#file-browser");
  tour.press("#back");
  tour.press("#join");
  tour.look_at("#recent");
  tour.start_on_desktop(as_regular([](Context& context) {
    return screens::make_lobby_screen(
        context, {{.host = "127.0.0.1"}, session::ServerKind::hosted, "ws://wordy.example.org:7420"});
  }));
  tour.look_at("#share-address");

  tour.server().answer = busy_room();
  tour.start_on_desktop(as_regular(follow_link));
  tour.look_at("#game", "with a mouse");
  tour.press("#menu");
  look_behind(tour, "#open-controls", "#controls");
}

void visit_game_dialogs(Tour& tour) {
  tour.server().bans = bans_and_visitors();
  enter(tour, busy_room());
  tour.press("#menu");
  tour.look_at("#game-menu");
  look_behind(tour, "#open-controls", "#controls");
  tour.press("#resume");
  screens::copy_text(tour.context(), room_link, {});
  tour.look_at("#copy-failed");
  tour.press("#close-copy");
  for (const std::string dialog : {"set-aside", "manage-room"}) {
    tour.press("#menu");
    look_behind(tour, "#open-" + dialog, '#' + dialog);
  }
  tour.press("#menu");
  tour.press("#open-players");
  tour.look_at("#player-list");
  look_behind(tour, "#player-2 .ban", "#confirmation");
  look_behind(tour, "#choose-color", "#colors");

  tour.press("#menu");
  tour.press("#open-new-game");
  tour.look_at("#new-game");
  tour.press("#browse");
  tour.press("#start-game");
  tour.look_at("#new-game .problem");
  tour.press("#mode-expedition");
  tour.look_at("#new-game", "for an expedition");
  tour.press("#mode-race");
  tour.look_at("#new-game", "for a race");
}

void visit_people(Tour& tour) {
  tour.server().reply = busy_person();
  tour.server().bans.invitation = std::string(32, 'f');
  tour.server().bans.invitations = {{1, 1'800'000'000, 1'800'600'000, 1234}, {2, 1'800'000'000, 0, 0}};
  proto::Welcome welcome = busy_room();
  welcome.room.options.invited_only = true;
  enter(tour, welcome);
  const auto open = [&](const std::string& button) {
    tour.press("#menu");
    tour.press(button);
  };
  open("#open-invitations");
  tour.press("#invite-week");
  tour.look_at("#invitation-link");
  tour.press("#close-invitations");
  open("#open-devices");
  tour.look_at("#device-2");
  look_behind(tour, "#forget-me", "#confirmation");
  tour.press("#link-device-button");
  tour.look_at("#link-code");
  tour.press("#close-link");
  open("#open-devices");
  tour.press("#enter-code");
  tour.look_at("#code-entry");
  tour.find("#code").set_value("WWWWW-WWWWW");
  tour.press("#enter");
  tour.look_at("#link-question");
  tour.press("#confirm-link");
  tour.look_at(".news");

  tour.start_in_page(as_regular(screens::make_title_screen), [](Platform& platform) {
    fill_history(*platform.history);
    const auto now = std::chrono::floor<std::chrono::seconds>(platform.wall_clock());
    history::merge_games(*platform.history, {{.id = 999, .won = true, .daily_date = date_of(now)}}, {{999, "a replay"}},
                         1000);
  });
  tour.press("#open-calendar");
  tour.look_at("#name-entry");
  look_behind(tour, "#post-daily", "#post-consent");
  tour.press("#earlier-month");
  tour.look_at("#play-day");
}

void visit_game(Tour& tour) {
  proto::Welcome welcome = busy_room();
  enter(tour, welcome);
  tour.look_at("#game");
  tour.press("#open-map");
  tour.look_at("#scoreboard");
  tour.press("#open-map");
  tour.press("#marker");
  tour.look_at("#banner.marking");
  tour.press("#marker");
  for (int line = 0; line < 6; ++line)
    tell(tour, proto::ChatLine{2, long_name(2), "I think the corner is safe, but look"});
  tell(tour, proto::HintGiven{.tile = {3, 3}, .mine_chance = 0.25});
  tour.look_at("#coach.hint");
  tour.press("#coach-next");
  tour.look_at("#coach.hint", "for a guess");
  tell(tour, proto::HintGiven{{3, 3}, HintAdvice::safe, HintReason::overlap, {{2, 2}, {2, 3}}});
  tour.press("#coach-next");
  tour.look_at("#coach.hint", "with a proof");
  tour.press("#close-coach");
  tell(tour, proto::MineHit{1, {5, 5}, 30'000});
  tour.look_at("#banner.frozen");
  tour.press("#open-chat");
  tour.look_at("#chat.open");

  enter(tour, welcome);
  tour.server().loss = session::Problem{};
  tour.settle();
  tour.look_at("#banner.reconnecting");
  tour.server().loss.reset();

  welcome.game.phase = Phase::generating;
  enter(tour, welcome);
  tour.look_at("#banner.generating");
  welcome.game.phase = Phase::ready;
  enter(tour, welcome);
  tour.look_at("#banner", "before the first move");

  welcome = busy_room(Mode::expedition);
  welcome.meanwhile = proto::Meanwhile{120, 40, busy_scores()};
  enter(tour, welcome);
  tour.look_at("#banner.meanwhile");
  tour.press("#open-map");
  tour.look_at("#scoreboard", "of an expedition");
  enter(tour, busy_room(Mode::expedition));
  tell(tour, proto::Landing{{100, 100}});
  tour.look_at("#banner.landing");

  welcome = busy_room();
  welcome.players.resize(1);
  tour.server().answer = welcome;
  tour.start_in_page(as_regular(screens::make_solo_screen));
  tour.look_at("#game", "alone");
  tour.press("#pause-game");
  tour.look_at("#paused");
}

void finish(Tour& tour, proto::Welcome welcome, Phase end) {
  welcome.game.phase = end;
  enter(tour, welcome, {.result = result_of(welcome.game)});
}

void visit_learning(Tour& tour) {
  tour.start_in_page(screens::make_routed_screen);
  tour.look_at("#welcome");
  tour.press("#new-player");
  tour.look_at("#gesture");
  tour.start_in_page(screens::make_learn_screen);
  tour.look_at("#lessons");
  tour.press("#lesson-pairs");
  tour.look_at("#coach.task");

  tour.start_in_page(screens::way_to_replay(formats::load_replay("common/formats/version1.isoreplay"),
                                            screens::ReplayStart::last_hit));
  tour.look_at("#argument", "in a review");
  look_behind(tour, "#summary", "#review-summary");
  tour.press("#play-from-here");
  tour.look_at("#coach.practice");

  proto::Welcome welcome = busy_room();
  enter(tour, welcome);
  for (int press = 0; press < 2; ++press) tour.press_key(Key::space);
  tell(tour, proto::MineHit{welcome.player, tour.hovered()});
  tour.look_at("#banner.hit");
  tour.press("#banner-action");
  tour.server().send({.acks = {1, 2, 3, 4, 5, 6, 7, 8}});
  tour.settle();
  tour.look_at("#coach.why");
}

void visit_island(Tour& tour) {
  proto::Welcome welcome = busy_room(Mode::expedition);
  welcome.game.rules.landscape = 24;
  welcome.game.landings_left = welcome.game.shields = 12;
  const std::string note = "I think that the corner is safe, but would somebody please look before I open it?";
  const proto::Update places{.sites = {{{0, 0}, SiteKind::lighthouse, "Cloverridge", false, true},
                                       {{1, 0}, SiteKind::ruin, long_name(3), true, false, true, 1},
                                       {{1, 1}, SiteKind::ruin, "Cinderridge", true}},
                             .pins = {{{2, {5, 5}, note, long_name(2)}}}};
  welcome.meanwhile = proto::Meanwhile{3, 1, {}, places.sites, *places.pins};
  enter(tour, welcome, places);
  tour.look_at("#banner.meanwhile", "with places");
  tour.press("#banner-action");
  tour.look_at("#island-dialog");
  tour.press(".rename");
  tour.look_at("#monument-dialog");
  tour.press("#cancel");
  tour.press("#open-island");
  tour.press("#take-landing");
  tour.look_at("#banner.landing", "to choose");
  tour.press("#banner-action");
  tour.press("#open-island");
  tour.press("#take-pin");
  tour.look_at("#banner.pinning");
  tour.press_key(Key::m);
  tour.look_at("#pin-dialog");
  tour.press("#cancel");
  tell(tour, proto::SiteReached{2, {{1, 1}, SiteKind::ruin, "Cinderridge"}});
  tour.look_at("#banner.site");
  tell(tour, proto::MineHit{2, {5, 5}, 30'000, 0});
  tour.look_at("#banner.help");

  tour.start_in_page(as_regular(screens::make_atlas_screen));
  tour.look_at(".empty", "in the atlas");
  welcome.game.phase = Phase::won;
  proto::WonIsland island{welcome.game, result_of(welcome.game)};
  island.result.monuments = {places.sites[1]};
  tour.start_in_page(as_regular(screens::make_atlas_screen),
                     [&](Platform& platform) { history::enter_island(*platform.history, {7, 1'800'000'000, island}); });
  tour.look_at("button.island");
  tour.press("button.island");
  tour.look_at("#island-page");
}

void visit_invitation(Tour& tour) {
  enter(tour, busy_room());
  tour.press("#menu");
  tour.press("#invite-qr");
  tour.look_at("#invite-dialog");
}

void visit_lanterns(Tour& tour) {
  proto::Welcome welcome = busy_room(Mode::lanterns);
  welcome.players[0].team = 1;
  welcome.game.shown = 1234;
  welcome.game.asks = {{2, {5, 5}}};
  enter(tour, welcome, {.tiles = {{{5, 5, 2, 1}, "1c"}}, .owners = {{1, {5, 5}}}});
  tour.look_at("#banner.asked");
  tour.press("#show-number");
  tour.look_at("#banner.showing");
  welcome.game.asks = {{1, {6, 5}}};
  enter(tour, welcome);
  tour.look_at("#banner.asking");
  tell(tour, proto::TeammateHint{2});
  tour.look_at("#banner.teammate");
  welcome.game.phase = Phase::ready;
  welcome.game.rules.size = {5, 5};
  welcome.game.rules.mines = 3;
  enter(tour, welcome);
  tour.look_at("#banner.ready", "in Lanterns");
  finish(tour, welcome, Phase::won);
  tour.look_at("#result-shown");
  welcome.players.resize(1);
  enter(tour, welcome);
  tour.look_at("#banner.needs-partner");
}

void visit_results(Tour& tour) {
  proto::Welcome welcome = busy_room();
  finish(tour, welcome, Phase::won);
  tour.look_at("#result", "of a win");
  tour.press("#open-chat");
  tour.look_at("#chat.open", "after a game");
  finish(tour, welcome, Phase::lost);
  tour.look_at("#result", "of a loss");
  tour.press("#dismiss-result");
  tour.look_at("#banner.game-lost");
  welcome.game.rules.daily_date = date_of(std::chrono::system_clock::now());
  finish(tour, welcome, Phase::won);
  tour.look_at("#daily-result");
  look_behind(tour, "#open-table", "#table-dialog");
  finish(tour, busy_room(Mode::expedition), Phase::won);
  tour.look_at("#result", "of an expedition");

  tour.start_in_page([](Context& context) {
    return screens::way_to_replay(formats::load_replay("common/formats/version1.isoreplay"))(context);
  });
  tour.look_at("#replay");
  tour.press_key(Key::end);
  tour.look_at("#replay-outcome");
}

void visit_race(Tour& tour) {
  proto::Welcome welcome = busy_room(Mode::race);
  welcome.room.options.series_points = 40;
  welcome.room.options.mine_seconds = 30;
  const auto reach = [&](proto::RaceStage stage, Phase phase, int team) {
    welcome.game.race = stage;
    welcome.game.phase = phase;
    welcome.game.team = team;
    welcome.game.countdown_ms = stage == proto::RaceStage::countdown ? 3000 : 0;
    enter(tour, welcome, {.standings = race_standings(is_over(phase))});
  };
  reach(proto::RaceStage::gathering, Phase::ready, 0);
  tour.look_at("#start-race");
  tour.press("#race-options");
  tour.look_at("#race-options-dialog");
  reach(proto::RaceStage::countdown, Phase::ready, 1);
  tour.look_at("#countdown");
  reach(proto::RaceStage::running, Phase::playing, 1);
  tour.press("#open-map");
  tour.look_at("#standings");
  reach(proto::RaceStage::running, Phase::playing, 0);
  tour.look_at("#race", "for a latecomer");
  reach(proto::RaceStage::finished, Phase::won, 1);
  tour.look_at("#rematch");
  tour.press("#dismiss-race");
  tour.look_at("#banner.race");
}

}  // namespace

void enter(Tour& tour, const proto::Welcome& welcome, proto::Update update) {
  tour.server().answer = welcome;
  tour.start_in_page(as_regular(follow_link));
  update.scores = busy_scores();
  tour.server().send(update);
  tour.settle();
}

void visit_everything(Tour& tour) {
  for (const auto visit : {visit_title, visit_lobby, visit_desktop_menus, visit_game_dialogs, visit_game, visit_island,
                           visit_invitation, visit_lanterns, visit_results, visit_race, visit_people, visit_learning}) {
    EXPECT_NO_THROW(visit(tour));
  }
}

}  // namespace isosweep::fit
