#include "server/rooms/new_game.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/board/chunk.hpp"
#include "common/board/difficulty.hpp"
#include "common/solver/generate.hpp"
#include "server/rooms/limits.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::rooms {

std::optional<proto::Error> settings_refusal(const proto::Settings& settings, const Config& config) {
  const BoardSize size = settings.rules.size;
  if (size.tiles() > config.max_tiles) {
    return proto::Error{proto::ErrorCode::bad_settings,
                        fmt::format("This server allows boards of up to {} tiles; {}x{} has {}.", config.max_tiles,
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

std::size_t board_bytes(BoardSize size) {
  return static_cast<std::size_t>(chunks_across(size.width) * chunks_across(size.height)) * chunk_tiles *
         board_bytes_per_tile;
}

void ensure_main_room(store::Database& database, game::TimePoint now) {
  if (store::load_room(database, main_room)) return;
  const store::RoomKey room = store::insert_room(database, {.name = std::string(main_room)}, now);
  store::insert_game(database, room, make_game({}, 1, nobody), now);
}

}  // namespace isosweep::rooms
