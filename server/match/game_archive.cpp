#include "server/match/game_archive.hpp"

#include <spdlog/spdlog.h>

#include "common/game/rewind.hpp"
#include "server/store/games_set_aside.hpp"
#include "server/store/lazy_game.hpp"

namespace isosweep::server {
namespace {

using Origin = NextGame::Origin;

proto::Error game_is_gone(GameId game) {
  return {proto::ErrorCode::no_such_game, fmt::format("This room keeps no game {}.", game)};
}

// An unfinished game is never retried: losing the copy would show its mines.
std::variant<Origin, proto::Error> origin_for(Comeback::Kind kind, Mode mode, Phase phase, bool played_most) {
  if (kind == Comeback::Kind::retry) {
    if (is_over(phase)) return Origin::retried;
    return refusals::not_allowed(proto::Reason::not_over, "A game cannot be retried until it is over.");
  }
  if (phase == Phase::playing) return Origin::resumed;
  if (mode == Mode::race)
    return refusals::not_allowed(proto::Reason::not_resumable, "Only a race that was under way can be resumed.");
  if (phase != Phase::lost)
    return refusals::not_allowed(proto::Reason::not_resumable,
                                 "Only a game that was in progress, or lost, can be resumed.");
  if (kind == Comeback::Kind::resume_or_rewind || played_most) return Origin::rewound;
  return refusals::not_allowed(
      proto::Reason::not_yours_to_resume,
      "Only whoever played most of a lost game, the room's owner or an operator can resume it.");
}

store::GameRecord practice_copy(const store::GameRecord& earlier, const ComebackOrder& order) {
  store::GameRecord copy{.id = order.new_id,
                         .rules = earlier.rules,
                         .asked_by = order.player,
                         .layout = earlier.layout,
                         .bbbv = earlier.bbbv,
                         .address = order.address,
                         .practice = true};
  // On a given layout, the first reveal may have been a mine.
  if (const auto& opening = earlier.snapshot.status.opening; opening && !earlier.layout->is_mine(opening->tile)) {
    copy.start = opening->tile;
  }
  return copy;
}

store::GameRecord rewound_copy(const store::GameRecord& earlier, const game::Replay& replay,
                               const ComebackOrder& order) {
  store::GameRecord copy = practice_copy(earlier, order);
  copy.snapshot = game::before_last_hits(replay);
  copy.clock.time = copy.snapshot.status.stepped_at;
  for (const game::Player& player : copy.snapshot.players) {
    copy.team[player.id] = earlier.team.at(player.id);
    if (earlier.colors.contains(player.id)) copy.colors[player.id] = earlier.colors.at(player.id);
  }
  return copy;
}

}  // namespace

std::optional<proto::Error> save_next_game(store::Database& database, const BoardFactory& boards, store::RoomKey room,
                                           const NextGame& next, game::TimePoint now) {
  if (next.origin == Origin::resumed) {
    if (store::resume_game(database, room, next.earlier, now)) return std::nullopt;
    return game_is_gone(next.earlier);
  }
  const store::GameKey earlier = store::game_key(room, next.earlier);
  // The server's own board takes the place of one that could not be made, and must not strand the room.
  if (auto refusal =
          next.record.asked_by == nobody ? std::nullopt : boards.make_space(database, next.record, earlier)) {
    return refusal;
  }
  store::insert_game(database, room, next.record, now);
  store::save_racers(database, store::game_key(room, next.record.id), {}, next.racers);
  if (next.origin == Origin::rewound) {
    store::copy_steps(database, earlier, store::game_key(room, next.record.id), next.record);
    store::stop_setting_aside(database, earlier);
  }
  return std::nullopt;
}

GameArchive::Fetched GameArchive::read(store::Database& database, const ComebackOrder& order) const {
  const store::GameKey key = store::game_key(order.room, order.comeback.game);
  auto earlier = store::load_outline(database, key);
  if (!earlier) return game_is_gone(order.comeback.game);
  const auto origin = origin_for(order.comeback.kind, earlier->rules.mode, earlier->snapshot.status.phase,
                                 order.player == store::who_played_most(database, key));
  if (const auto* refusal = std::get_if<proto::Error>(&origin)) return *refusal;
  const auto reserve = [&] { return memory_.take(order.address, least_board_memory(earlier->rules.size)); };
  auto memory = reserve();
  if (!memory) return refusals::out_of_memory();

  NextGame next{std::get<Origin>(origin), order.comeback.game};
  if (next.origin == Origin::resumed) {
    next.record = store::load_game_lazily(store_, database, key).value();
  } else if (next.origin == Origin::retried) {
    earlier->layout = store::load_layout(database, key, earlier->rules);
    next.record = practice_copy(*earlier, order);
  } else {
    const auto log_memory = memory_.take(order.address, store::replay_memory(database, key));
    if (!log_memory) return refusals::out_of_memory();
    const game::Replay replay = store::load_replay(database, key, max_replay_commands).value();
    earlier->layout = replay.layout;
    next.record = rewound_copy(*earlier, replay, order);
  }
  next.table = Table(order.room, next.record, std::move(*memory));
  if (next.origin == Origin::resumed && next.table.race && !next.table.race->load(database, reserve)) {
    return refusals::out_of_memory();
  }
  return next;
}

void GameArchive::fetch(Tasks& tasks, const ComebackOrder& order, const std::function<void(Fetched)>& done) const {
  const auto job = [this, order] {
    Fetched fetched;
    try {
      store_.read([&](store::Database& database) { fetched = read(database, order); });
    } catch (const store::StoreError& error) {
      fetched = refusals::not_allowed(proto::Reason::unreadable_game, fmt::format("Game {} cannot be brought back: {}.",
                                                                                  order.comeback.game, error.what()));
    }
    return fetched;
  };
  tasks.work(workers_, {order.address}, job, done, done);
}

void GameArchive::fetch_layout(Tasks& tasks, const LiveGame& game, const std::string& address,
                               const std::function<void(game::SharedLayout)>& done,
                               const std::function<void(const proto::Error&)>& failed) const {
  const auto job = [this, key = game.key(), rules = game.rules()]() -> game::SharedLayout {
    try {
      return store::read_layout_left_behind(store_, key, rules);
    } catch (const store::StoreError& error) {
      spdlog::error("Cannot read a layout: {}", error.what());
      return nullptr;
    }
  };
  tasks.work(workers_, {address}, job, done, failed);
}

}  // namespace isosweep::server
