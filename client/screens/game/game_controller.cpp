#include "client/screens/game/game_controller.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/solo.hpp"
#include "client/screens/people/record_sync.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {

GameController::GameController(Context& context, session::Session& session)
    : context_(context),
      session_(session),
      downloads_(session, formats::max_replay_bytes),
      replays_(context, session, downloads_),
      recorder_(context, session, downloads_) {
  greet(session.room().welcome);
  take_up_route();
  open_wanted_game();
}

void GameController::greet(const proto::Welcome& welcome) {
  const session::Destination& room = session_.room().destination;
  context_.preferences.change([&](settings::Preferences& preferences) {
    preferences.remember_token({token_key(room), session_.room().connection->options().join.name, welcome.token});
  });
  context_.profiles.keep_secret(room, welcome.profile);
  sync_record(context_, room, true);
}

void GameController::take_up_route() {
  const session::Destination& destination = session_.room().destination;
  Route here{"room", destination.address.room};
  if (session_.room().solo())
    here = {destination.for_daily ? "daily" : destination.address.room == session::past_daily_room ? "past" : "solo"};
  Route& route = context_.route;
  if (route.screen != here.screen || route.room != here.room) route = here;
  if (route.is_operator && !session_.is_operator()) ask_operator_password();
  route.spectator = session_.spectating();
}

void GameController::open_wanted_game() {
  const session::Destination& destination = session_.room().destination;
  const proto::GameInfo& game = session_.replica().game();
  if (const auto& next = destination.next_game) {
    const bool is_on_the_table = next->date != 0 && next->date == game.rules.daily_date && !is_over(game.phase);
    if (!is_on_the_table) session_.ask(proto::NewGame{*next}, {}, game.id);
    return;
  }
  if (move_if_unneeded(context_, session_) || !destination.for_daily) return;
  // The player may have gone on to an ordinary game here, which a reload must not end.
  const bool carrying_on = game.rules.daily_date == 0 && game.phase == Phase::playing && context_.route.view &&
                           context_.route.view->game == game.id;
  if (!carrying_on && game.rules.daily_date != date_of(context_.wall_time()))
    session_.ask(proto::NewGame{{.daily = true}}, {}, game.id);
}

void GameController::ask_operator_password() {
  open_password_prompt(context_, "operator-again",
                       {context_.tr("join.operator_password.title"), context_.tr("operator.again")},
                       [this](const std::string& password) {
                         if (password.empty()) return;
                         const session::Destination& destination = session_.room().destination;
                         const proto::Join join{.server_password = destination.server_password,
                                                .spectator = session_.spectating(),
                                                .operator_password = password};
                         context_.navigator.show([address = destination.address.room_url(), join](Context& next) {
                           return make_join_screen(next, address, join);
                         });
                       });
}

void GameController::receive(const session::Incoming& message, const proto::GameInfo& before) {
  if (const auto* welcome = std::get_if<proto::Welcome>(&message)) greet(*welcome);
  if (const auto* part = std::get_if<proto::ReplayPart>(&message)) downloads_.receive(*part);
  const auto* incoming = std::get_if<proto::Update>(&message);
  if (incoming == nullptr || !incoming->result) return;
  // The next game may have begun in the same update.
  const proto::GameInfo& game =
      session_.replica().game().id == incoming->result->game ? session_.replica().game() : before;
  finished_game_ = game.id == incoming->result->game ? game : proto::GameInfo{};
  if (game.id == incoming->result->game) recorder_.record(*incoming->result, game);
}

void GameController::update(Clock::time_point now) {
  context_.route.spectator = session_.spectating();
  context_.route.is_operator = session_.is_operator();
  downloads_.update(now);
  recorder_.update();
  const std::optional<session::Problem> refusal = crew_.update(session_.replica(), now);
  if (refusal) {
    context_.window.notify(context_.tr(
        "bots.refused", {{"text", explain(context_.texts, *refusal, session_.room().destination.address)}}));
  }
  replays_.poll();
}

bool GameController::can_pause() const {
  return !session_.replica().game().rules.traits().teams && session_.room().solo() && session_.connected() &&
         !session_.room().connection->suspended() && session_.replica().game().phase == Phase::playing;
}

// A server stops the clock of a game that nobody is in, so to pause is to step outside.
void GameController::pause() {
  if (!can_pause()) return;
  session::Connection& connection = *session_.room().connection;
  connection.suspend();
  crew_.set_suspended(true);

  auto& cover = context_.window.overlay().append("scrim", {.id = "paused", .modal = true});
  auto& words = cover.append("div", {.icon = "pause"});
  words.append("h1", {.text = context_.tr("pause.title")});
  words.append(
      "p",
      {.id = "paused-at", .classes = {"value"}, .text = clock_text(session_.replica().elapsed(context_.window.now()))});
  words.append("p", {.classes = {"muted"}, .text = context_.tr("pause.about")});
  const auto resume = [this, &connection] {
    connection.resume();
    crew_.set_suspended(false);
  };
  append_button(words, {.id = "unpause", .classes = {"primary"}, .icon = "play", .text = context_.tr("pause.resume")},
                resume)
      .focus();
  cover.on(ui::Event::cancel, resume).on(ui::Event::key_down, [resume](ui::EventInfo& event) {
    if (event.input.key == ui::Key::p && !event.input.repeat) resume();
  });
  context_.window.keep_calling(cover, [&connection, &cover] {
    if (!connection.suspended()) cover.remove();
    return true;
  });
}

void GameController::add_bot(int team) {
  crew_.add(context_.transport_to(session_.room().destination), session_.room().connection->options(),
            context_.tr("bots.name", {{"number", crew_.free_number() + 1}}), team, context_.window.now());
}

}  // namespace isosweep::screens
