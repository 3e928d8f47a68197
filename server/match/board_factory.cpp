#include "server/match/board_factory.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/board/chunk.hpp"
#include "common/board/difficulty.hpp"
#include "common/generator/generate.hpp"
#include "server/runtime/limits.hpp"

namespace isosweep::server {
namespace {

// A player is waiting for their first click, and so are the others' moves.
constexpr std::chrono::seconds first_reveal_deadline{10};
constexpr int most_tiles_for_quick_work = 256 * 256;

}  // namespace

std::optional<proto::Error> BoardFactory::refusal(const proto::Settings& settings) const {
  const BoardSize size = settings.rules.size;
  if (size.tiles() > config_.max_tiles) {
    return proto::Error{proto::ErrorCode::bad_settings,
                        fmt::format("This server allows boards of up to {} tiles; {}x{} has {}.", config_.max_tiles,
                                    size.width, size.height, size.tiles())};
  }
  if (settings.insist_on_no_guess && !solver::no_guess_feasible(size, settings.rules.mines)) {
    return proto::Error{proto::ErrorCode::bad_settings,
                        fmt::format("A no-guess {}x{} board cannot be made with {} mines. Use fewer, or allow guesses.",
                                    size.width, size.height, settings.rules.mines)};
  }
  return std::nullopt;
}

store::GameRecord make_game(const proto::Settings& settings, GameId id, PlayerId asked_by) {
  store::GameRecord record{.id = id, .rules = settings.rules, .asked_by = asked_by, .start = settings.start};
  Rules& rules = record.rules;
  rules.given_layout = !settings.layout.empty();
  rules.no_guess = rules.no_guess && !rules.given_layout && solver::no_guess_feasible(rules.size, rules.mines);
  if (rules.given_layout) {
    record.layout = std::make_shared<const MineLayout>(MineLayout::from_rows(settings.layout));
    record.bbbv = measure_difficulty(*record.layout).bbbv;
  } else if (rules.no_guess && rules.size.tiles() > max_tiles_made_on_first_reveal) {
    record.snapshot.status.phase = Phase::generating;
  }
  return record;
}

std::optional<Quota::Share> BoardFactory::reserve_memory(BoardSize size, std::size_t returning) const {
  const auto chunks = static_cast<std::size_t>(chunks_across(size.width) * chunks_across(size.height));
  return memory_.take(chunks * chunk_tiles * board_bytes_per_tile, returning);
}

std::unique_ptr<LayoutJob> BoardFactory::start_layout(Tasks& tasks, const LayoutOrder& order) const {
  const int tiles = order.rules.size.tiles();
  std::chrono::seconds allowed(config_.generation_seconds);
  if (tiles <= max_tiles_made_on_first_reveal) allowed = std::min(allowed, first_reveal_deadline);
  WorkerPool& workers = tiles <= most_tiles_for_quick_work ? quick_work_ : long_work_;
  return std::make_unique<LayoutJob>(tasks, workers, store_, allowed, order);
}

}  // namespace isosweep::server
