#include "core/match/game_changer.hpp"

#include <fmt/format.h>

#include "common/game/rewind.hpp"
#include "core/match/new_game.hpp"
#include "core/modes/contests.hpp"

namespace isosweep::core {
namespace {

using Origin = GameChange::Origin;
using PreparedOrError = std::variant<GameChanger::Prepared, proto::Error>;

// What any next game is made with. A job gets a copy.
struct NextGame {
  GameId id = 0;  // unless it keeps its own
  PlayerId player = nobody;
  std::string address;
  Mode mode_before = Mode::classic;
  Racers line_up;
  MemoryQuota* memory = nullptr;

  [[nodiscard]] std::unique_ptr<Reservation> reserve(BoardSize size, const Reservation* returning = nullptr) const {
    return memory->take(address, least_board_memory(size), returning);
  }

  [[nodiscard]] PreparedOrError prepare(GameChange change, std::unique_ptr<Reservation> reserved) const {
    GameRecord& record = change.record;
    if (change.origin != Origin::resumed && record.rules.mode == mode_before) record.racers = line_up;
    auto contest = make_contest(record, std::move(reserved), [&] { return reserve(record.rules.size); });
    if (!contest) return refusals::out_of_memory();
    return GameChanger::Prepared{std::move(change), std::move(contest)};
  }
};

// An unfinished game is never retried: losing the copy would show its mines.
std::variant<Origin, proto::Error> origin_for(EarlierGame::Use use, const GameRecord& earlier, PlayerId player) {
  using proto::Reason;
  const Phase phase = earlier.snapshot.status.phase;
  if (use == EarlierGame::Use::retry) {
    if (is_over(phase)) return Origin::retried;
    return refusals::not_allowed(Reason::not_over, "A game cannot be retried until it is over.");
  }
  if (phase == Phase::playing) return Origin::resumed;
  if (earlier.rules.traits().teams)
    return refusals::not_allowed(Reason::not_resumable, "Only a race that was under way can be resumed.");
  if (phase != Phase::lost)
    return refusals::not_allowed(Reason::not_resumable, "Only a game that was in progress, or lost, can be resumed.");
  if (use == EarlierGame::Use::resume_or_rewind || player == who_played_most(earlier)) return Origin::rewound;
  return refusals::not_allowed(
      Reason::not_yours_to_resume,
      "Only whoever played most of a lost game, the room's owner or an operator can resume it.");
}

GameRecord practice_copy(const GameRecord& earlier, game::SharedLayout layout, const NextGame& next) {
  GameRecord copy{.id = next.id,
                  .rules = earlier.rules,
                  .asked_by = next.player,
                  .layout = std::move(layout),
                  .bbbv = earlier.bbbv,
                  .address = next.address,
                  .practice = true};
  // On a given layout, the first reveal may have been a mine.
  if (const auto& opening = earlier.snapshot.status.opening; opening && !copy.layout->is_mine(opening->tile)) {
    copy.start = opening->tile;
  }
  return copy;
}

GameRecord rewound_copy(const GameRecord& earlier, const game::Replay& replay, const NextGame& next) {
  GameRecord copy = practice_copy(earlier, replay.layout, next);
  copy.snapshot = game::before_last_hits(replay);
  copy.clock.time = copy.snapshot.status.stepped_at;
  for (const game::Player& player : copy.snapshot.players) {
    copy.team[player.id] = earlier.team.at(player.id);
    if (earlier.colors.contains(player.id)) copy.colors[player.id] = earlier.colors.at(player.id);
  }
  return copy;
}

PreparedOrError bring_back(const Archive& archive, EarlierGame wanted, const NextGame& next) {
  const auto earlier = archive.outline(wanted.game);
  if (!earlier) return refusals::no_such_game(wanted.game);
  const auto origin = origin_for(wanted.use, *earlier, next.player);
  if (const auto* refusal = std::get_if<proto::Error>(&origin)) return *refusal;
  auto reserved = next.reserve(earlier->rules.size);
  if (!reserved) return refusals::out_of_memory();

  GameChange change{std::get<Origin>(origin), wanted.game};
  if (change.origin == Origin::resumed) {
    change.record = archive.load(wanted.game);
  } else if (change.origin == Origin::retried) {
    change.record = practice_copy(*earlier, archive.layout(wanted.game, earlier->rules), next);
  } else {
    std::unique_ptr<Reservation> log_memory;
    const auto replay = archive.replay(wanted.game, next.address, log_memory);
    if (!replay) return refusals::out_of_memory();
    change.record = rewound_copy(*earlier, *replay, next);
  }
  return next.prepare(std::move(change), std::move(reserved));
}

}  // namespace

void GameChanger::change(const QueuedGame& wanted, const Contest& current, const Subscribers& present,
                         const Done& done) {
  const game::TimePoint now = tasks_.loop().wall_time();
  const NextGame next{
      last_id_ + 1,  wanted.player, wanted.address, current.rules().mode, current.next_line_up(present, now),
      &parts_.memory};
  if (const auto* earlier = std::get_if<EarlierGame>(&wanted.wanted)) {
    const auto job = [archive = parts_.journal.archive(), earlier = *earlier, next]() -> PreparedOrError {
      try {
        return bring_back(*archive, earlier, next);
      } catch (const StoreError& error) {
        return refusals::not_allowed(proto::Reason::unreadable_game,
                                     fmt::format("Game {} cannot be brought back: {}.", earlier.game, error.what()));
      }
    };
    const auto then = [this, done](PreparedOrError prepared) { save(std::move(prepared), done); };
    return tasks_.work(parts_.loading, {wanted.address}, job, then, then);
  }
  const auto& settings = std::get<proto::Settings>(wanted.wanted);
  PreparedOrError prepared = refusals::out_of_memory();
  const auto failure = failure_of("Starting a game", [&] {
    // The server's own board takes the place of one that could not be made, and must not strand the room.
    if (auto reserved = next.reserve(settings.rules.size, current.memory()); reserved || wanted.player == nobody) {
      prepared =
          next.prepare({.record = make_game(settings, next.id, next.player, next.address, now)}, std::move(reserved));
    }
  });
  if (failure) return done(*failure);
  save(std::move(prepared), done);
}

void GameChanger::save(PreparedOrError prepared, const Done& done) {
  if (const auto* error = std::get_if<proto::Error>(&prepared)) return done(*error);
  auto& ready = std::get<Prepared>(prepared);
  const auto changed =
      std::make_shared<Changed>(Changed{std::move(ready.contest), ready.change.origin, ready.change.earlier});
  parts_.journal.change_game(std::move(ready.change),
                             [this, changed, done](std::variant<SavedGameChange, proto::Error> outcome) {
                               if (const auto* error = std::get_if<proto::Error>(&outcome)) return done(*error);
                               auto& saved = std::get<SavedGameChange>(outcome);
                               if (saved.layout_was_seen) changed->contest->make_practice();
                               changed->set_aside = std::move(saved.set_aside);
                               last_id_ = std::max(last_id_, changed->contest->id());
                               done(std::move(*changed));
                             });
}

}  // namespace isosweep::core
