
#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/following.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/phrases.hpp"

namespace isosweep::screens {
namespace {

void append_game_set_aside(Context& context, session::Session& session, const Dialog& dialog,
                           const proto::GameSetAside& game) {
  const bool lost = game.phase == Phase::lost;
  const double share = static_cast<double>(game.revealed) / std::max(1, game.size.tiles() - game.mines);
  auto& row = dialog.body.append("div", {.id = "aside-" + std::to_string(game.game), .classes = {"entry", "brief"}});
  auto& about = row.append("div", {.classes = {"about"}});
  about.append(
      "p", {.text = with_mode(context.texts, game.mode, size_and_mines_text(context.texts, game.size, game.mines))});
  about.append("small", {.text = context.tr(lost ? "aside.lost" : "aside.playing",
                                            {{"share", percent_text(context.texts, share)},
                                             {"time", clock_text(std::chrono::milliseconds(game.elapsed_ms))}})});
  append_button(
      row,
      {.classes = {"primary", "resume"}, .text = context.tr("aside.resume"), .disabled = !session.can_start_game()},
      [&context, &session, &scrim = dialog.scrim, id = game.game] {
        scrim.remove();
        confirm_replacement(context, session, context.tr("aside.resume"),
                            [&session, id] { session.ask(proto::Resume{}, {}, id); });
      });
}

// A bot that has left cannot be told from a person, and the server has the last word.
PlayerId leading_person(const world::Replica& replica) {
  for (const proto::Score& score : replica.scores()) {
    if (const proto::PlayerInfo* player = replica.player(score.player); !player || !player->bot) return score.player;
  }
  return nobody;
}

}  // namespace

std::vector<proto::GameSetAside> resumable_games(const session::Session& session) {
  const proto::GameInfo& current = session.replica().game();
  std::vector<proto::GameSetAside> games = session.replica().room().set_aside;
  if (current.phase == Phase::lost && !current.rules.traits().teams) {
    games.insert(games.begin(), {current.id, current.size(), current.rules.mines, current.phase, current.revealed,
                                 current.elapsed_ms, current.rules.mode, leading_person(session.replica())});
  }
  std::erase_if(games, [&](const proto::GameSetAside& game) {
    return game.phase == Phase::lost && !session.is_owner() && game.rewinder != session.replica().me();
  });
  return games;
}

void open_set_aside(Context& context, session::Session& session) {
  const Dialog dialog = open_dialog(context.window.overlay(), "set-aside", context.tr("aside.title"));
  if (!session.can_start_game()) {
    dialog.body.append("p", {.classes = {"muted"}, .text = context.tr("aside.host_only")});
  } else if (session.game_in_progress()) {
    dialog.body.append("p", {.classes = {"muted"}, .text = context.tr("aside.in_turn")});
  }
  for (const proto::GameSetAside& game : resumable_games(session))
    append_game_set_aside(context, session, dialog, game);
  append_close_button(dialog, {.id = "close-set-aside", .text = context.tr("game.close")});
  reopen_on_change(
      context, dialog.scrim,
      [&session] { return std::tuple(resumable_games(session), session.can_start_game(), session.game_in_progress()); },
      [&context, &session] {
        if (!resumable_games(session).empty()) open_set_aside(context, session);
      });
}

}  // namespace isosweep::screens
