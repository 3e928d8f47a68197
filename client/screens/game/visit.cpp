#include "client/screens/game/visit.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/game/phrases.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {

Visit::Visit(Context& context, session::Session& session)
    : context_(context),
      session_(session),
      downloads_(session, formats::max_replay_bytes),
      replays_(context, session, downloads_),
      recorder_(context, session, downloads_),
      news_(context, session.replica()) {
  point_to_game_set_aside();
  news_.receive(session.room().welcome);
  if (session.room().destination.for_daily && session.replica().game().rules.daily_date < history::today())
    session.ask(proto::NewGame{{.daily = true}}, {}, session.replica().game().id);
}

void Visit::receive(const session::Incoming& message, const proto::GameInfo& before) {
  if (const auto* part = std::get_if<proto::ReplayPart>(&message)) downloads_.receive(*part);
  if (const auto* welcome = std::get_if<proto::Welcome>(&message)) news_.receive(*welcome);
  const auto* incoming = std::get_if<proto::Update>(&message);
  if (incoming != nullptr) news_.receive(*incoming, before);
  if (incoming != nullptr && incoming->room) point_to_game_set_aside();
  if (incoming == nullptr || !incoming->result) return;
  // The next game may have begun in the same update.
  const proto::GameInfo& game =
      session_.replica().game().id == incoming->result->game ? session_.replica().game() : before;
  finished_game_ = game.id == incoming->result->game ? game : proto::GameInfo{};
  if (game.id == incoming->result->game) recorder_.record(*incoming->result, game);
}

void Visit::point_to_game_set_aside() {
  const auto& games = session_.replica().room().set_aside;
  if (games.empty() || std::exchange(latest_set_aside_, games.front().game) == games.front().game) return;
  if (games.front().phase == Phase::playing && !session_.room().solo())
    context_.window.notify(context_.tr("aside.notice"));
}

std::optional<game::Replay> Visit::update(Clock::time_point now) {
  downloads_.update(now);
  recorder_.update();
  news_.advance(now);
  const std::optional<session::Problem> refusal = crew_.update(session_.replica(), now);
  if (refusal && refusal->code == proto::ErrorCode::wrong_password) {
    ask_password_for_bot();
  } else if (refusal) {
    context_.window.notify(context_.tr(
        "bots.refused", {{"text", explain(context_.texts, *refusal, session_.room().destination.address)}}));
  }
  return replays_.poll();
}

bool Visit::can_pause() const {
  // The clock of 1.0.0, which lists no features, runs on in an empty room.
  const bool clock_stops = !session_.replica().server().features.empty();
  return clock_stops && !session_.in_race() && session_.room().solo() && session_.connected() &&
         !session_.room().connection->suspended() && session_.replica().game().phase == Phase::playing;
}

// A server stops the clock of a game that nobody is in, so to pause is to step outside.
void Visit::pause() {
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
  words.append("button", {.id = "unpause", .classes = {"primary"}, .icon = "play", .text = context_.tr("pause.resume")})
      .on(ui::Event::click, resume)
      .focus();
  cover.on(ui::Event::cancel, resume).on(ui::Event::key_down, [resume](ui::EventInfo& event) {
    if (event.input.key == ui::Key::p && !event.input.repeat) resume();
  });
  context_.window.keep_calling(cover, [&connection, &cover] {
    if (!connection.suspended()) cover.remove();
    return true;
  });
}

// The player may have come in by a token, which a bot does not have.
void Visit::ask_password_for_bot() {
  if (context_.window.overlay().query("#bot-password") != nullptr) return;
  open_password_prompt(context_, "bot-password",
                       {context_.tr("join.room_password.title"), context_.tr("bots.password")},
                       [this](const std::string& password) {
                         session_.room().connection->remember_password(password);
                         add_bot();
                       });
}

void Visit::add_bot() {
  crew_.add(*context_.platform.transport, session_.room().connection->options(),
            context_.tr("bots.name", {{"number", crew_.free_number() + 1}}), context_.window.now());
}

}  // namespace isosweep::screens
