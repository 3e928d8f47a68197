#include "server/match/board_factory.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/board/chunk.hpp"
#include "common/board/difficulty.hpp"
#include "common/board/logic_limits.hpp"
#include "server/match/daily_board.hpp"
#include "server/runtime/limits.hpp"
#include "server/store/disk_space.hpp"

namespace isosweep::server {
namespace {

// A player is waiting for their first click, and so are the others' moves.
constexpr std::chrono::seconds first_reveal_deadline{10};
// Every other room's moves wait meanwhile.
constexpr int most_pieces_erased_for_a_game = 32;

}  // namespace

std::optional<proto::Error> BoardFactory::refusal(const proto::Settings& settings) const {
  // The day is settled only when the game is made, which for a room with fixed settings may be any day.
  if (settings.daily) {
    if (most_daily_tiles() <= config_.max_tiles) return std::nullopt;
    return proto::Error{proto::ErrorCode::bad_settings,
                        fmt::format("This server allows boards of up to {} tiles; daily boards have up to {}.",
                                    config_.max_tiles, most_daily_tiles()),
                        std::nullopt, proto::Reason::board_too_large};
  }
  const Rules& rules = settings.rules;
  const BoardSize size = rules.size;
  if (size.tiles() > config_.max_tiles) {
    return proto::Error{proto::ErrorCode::bad_settings,
                        fmt::format("This server allows boards of up to {} tiles; {}x{} has {}.", config_.max_tiles,
                                    size.width, size.height, size.tiles()),
                        std::nullopt, proto::Reason::board_too_large};
  }
  const bool must_be_no_guess =
      settings.insist_on_no_guess || rules.logic != Logic::normal || rules.mode == Mode::expedition;
  auto problem = must_be_no_guess ? logic_problem(size, rules.mines, rules.logic) : std::nullopt;
  if (problem)
    return proto::Error{proto::ErrorCode::bad_settings, std::move(*problem), std::nullopt,
                        proto::Reason::logic_impossible};
  return std::nullopt;
}

store::GameRecord make_game(const proto::Settings& settings, GameId id, PlayerId asked_by, std::string address) {
  store::GameRecord record{
      .id = id, .rules = settings.rules, .asked_by = asked_by, .start = settings.start, .address = std::move(address)};
  if (settings.daily) {
    lay_daily_board(record, std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
    return record;
  }
  Rules& rules = record.rules;
  if (rules.mode == Mode::expedition) rules.lives = 0;
  rules.given_layout = !settings.layout.empty();
  rules.no_guess = rules.no_guess && !rules.given_layout && !logic_obstacle(rules.size, rules.mines, Logic::normal);
  if (rules.given_layout) {
    record.layout = std::make_shared<const MineLayout>(MineLayout::from_rows(settings.layout));
    record.bbbv = measure_difficulty(*record.layout).bbbv;
  } else if (rules.mode == Mode::expedition ||
             (rules.no_guess && rules.size.tiles() > max_tiles_made_on_first_reveal)) {
    record.snapshot.status.phase = Phase::generating;
  }
  return record;
}

std::size_t least_board_memory(BoardSize size) {
  const auto chunks =
      static_cast<std::size_t>(chunks_across(size.width)) * static_cast<std::size_t>(chunks_across(size.height));
  return chunks * chunk_tiles * board_bytes_per_tile;
}

std::optional<SharedQuota::Holding> BoardFactory::reserve_memory(const std::string& address, BoardSize size,
                                                                 const SharedQuota::Holding* returning) const {
  return memory_.take(address, least_board_memory(size), returning);
}

std::optional<proto::Error> BoardFactory::make_space(store::Database& database, const store::GameRecord& game,
                                                     store::GameKey spared) const {
  const std::size_t limit = static_cast<std::size_t>(config_.max_disk_mib) << 20U;
  int pieces = 0;
  while (pieces < most_pieces_erased_for_a_game && store::erase_to_fit(database, limit, spared)) ++pieces;
  // The rest is for the games in progress.
  const std::size_t for_new_games = limit - limit / 16;
  const std::size_t used = store::bytes_in_use(database);
  const auto needed = static_cast<std::size_t>(store::new_game_bytes(game.rules.size));
  const bool is_short = used + needed > limit / 4 * 3 && pieces < most_pieces_erased_for_a_game;
  if (is_within_share(for_new_games, used, is_short ? store::bytes_held_by(database, game.address) : 0, needed))
    return std::nullopt;
  return refusals::out_of_disk();
}

std::unique_ptr<LayoutJob> BoardFactory::start_layout(Tasks& tasks, const LayoutOrder& order, bool up_front) const {
  const int tiles = order.rules.size.tiles();
  std::chrono::seconds allowed(config_.generation_seconds);
  if (tiles <= max_tiles_made_on_first_reveal) allowed = std::min(allowed, first_reveal_deadline);
  WorkerPool& workers = up_front ? workers_.boards : workers_.openings;
  return std::make_unique<LayoutJob>(tasks, workers, store_, allowed, order);
}

}  // namespace isosweep::server
