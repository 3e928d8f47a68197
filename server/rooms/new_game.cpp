#include "server/rooms/new_game.hpp"

#include <spdlog/fmt/fmt.h>

#include "common/board/chunk.hpp"
#include "common/board/difficulty.hpp"
#include "common/solver/generate.hpp"
#include "server/rooms/limits.hpp"
#include "server/store/room_records.hpp"

namespace isosweep::rooms {

std::optional<proto::Error> settings_refusal(const proto::Settings& settings, const Config& config) {
  const BoardSize size = settings.size;
  if (size.tiles() > config.max_tiles) {
    return proto::Error{proto::ErrorCode::bad_settings,
                        fmt::format("This server allows boards of up to {} tiles; {}x{} has {}.", config.max_tiles,
                                    size.width, size.height, size.tiles())};
  }
  if (settings.no_guess.value_or(false) && !solver::no_guess_feasible(size, settings.mines)) {
    return proto::Error{proto::ErrorCode::bad_settings,
                        fmt::format("A no-guess {}x{} board cannot be made with {} mines. Use fewer, or allow guesses.",
                                    size.width, size.height, settings.mines)};
  }
  return std::nullopt;
}

store::GameRecord make_game(const proto::Settings& settings, GameId id, PlayerId asked_by) {
  store::GameRecord record{.id = id,
                           .rules = {.size = settings.size, .mines = settings.mines, .lives = settings.lives},
                           .asked_by = asked_by};
  if (!settings.layout.empty()) {
    record.rules.given_layout = true;
    record.start = settings.start;
    record.layout = std::make_shared<const MineLayout>(MineLayout::from_rows(settings.layout));
    record.bbbv = measure_difficulty(*record.layout).bbbv;
    return record;
  }
  record.rules.no_guess = settings.no_guess.value_or(solver::no_guess_feasible(settings.size, settings.mines));
  if (record.rules.no_guess && settings.size.tiles() > max_tiles_made_on_first_reveal) {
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
