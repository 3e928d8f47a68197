#include "client/local/save_format.hpp"

#include <nlohmann/json.hpp>

#include "common/board/board_limits.hpp"
#include "common/text/base64.hpp"
#include "core/journal/blobs.hpp"
#include "core/journal/mode_blobs.hpp"

namespace isosweep::local {
namespace {

using Json = nlohmann::json;
using core::Damaged;

constexpr int deepest_save_json = 8;

// For the records that have grown since.
template <typename Value>
constexpr std::size_t members_in_version_1 = std::numeric_limits<std::size_t>::max();
template <>
constexpr std::size_t members_in_version_1<game::Player> = 11;
template <>
constexpr std::size_t members_in_version_1<core::Racer> = 5;
// Times and counts stay far enough below their types' limits to be added to.
constexpr std::int64_t largest_saved_time = std::int64_t{1} << 50;
constexpr std::int64_t largest_saved_count = std::int64_t{1} << 30;

template <typename Value, typename... Types>
concept OneOf = (std::is_same_v<std::remove_const_t<Value>, Types> || ...);

// Each record is a list of its members, declared once for both directions.
auto members_of(OneOf<TilePos> auto& m) { return std::tie(m.x, m.y); }
auto members_of(OneOf<BoardSize> auto& m) { return std::tie(m.width, m.height); }
auto members_of(OneOf<PlayerTile> auto& m) { return std::tie(m.player, m.tile); }
auto members_of(OneOf<KeptTime> auto& m) { return std::tie(m.ranking, m.team_size, m.game, m.elapsed_ms, m.team); }
auto members_of(OneOf<core::ClockRecord> auto& m) { return std::tie(m.time, m.stopped, m.saved_at); }
auto members_of(OneOf<core::Racer> auto& m) {
  return std::tie(m.team, m.name, m.wins, m.raced_at, m.left_out, m.points, m.champion, m.ready);
}
auto members_of(OneOf<game::ReplayPlayer> auto& m) { return std::tie(m.id, m.name, m.bot); }
auto members_of(OneOf<proto::GameSetAside> auto& m) {
  return std::tie(m.game, m.size, m.mines, m.phase, m.revealed, m.elapsed_ms, m.mode, m.rewinder);
}
auto members_of(OneOf<game::Status> auto& m) {
  return std::tie(m.phase, m.revealed, m.flags, m.mines_hit, m.hints, m.steps, m.opening, m.started_at, m.stepped_at,
                  m.sectors_cleared, m.landings);
}
auto members_of(OneOf<game::Player> auto& m) {
  return std::tie(m.id, m.revealed, m.flags, m.right_flags, m.mines_hit, m.hints, m.frozen_until, m.sectors, m.perfect,
                  m.recent_hits, m.moved_at, m.place, m.helps, m.helpless_until);
}
auto members_of(OneOf<RoomIndex> auto& m) {
  return std::tie(m.identity, m.current, m.last_id, m.previous, m.bots, m.set_aside, m.best_times);
}
// Those that need no other to be read.
auto members_of(OneOf<core::GameRecord> auto& m) {
  return std::tie(m.id, m.rules.size, m.rules.mines, m.asked_by, m.bbbv, m.start, m.practice, m.clock, m.team_number,
                  m.snapshot.status, m.snapshot.players, m.team, m.racers, m.recent_hints);
}

template <typename Value>
Json to_saved(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value> || std::is_same_v<Value, std::string>) {
    return value;
  } else if constexpr (OneOf<Value, game::TimePoint>) {
    return value.time_since_epoch().count();
  } else if constexpr (OneOf<Value, std::chrono::milliseconds>) {
    return value.count();
  } else if constexpr (requires { value.has_value(); }) {
    return value ? to_saved(*value) : Json();
  } else if constexpr (requires { value.second; }) {
    return Json::array({to_saved(value.first), to_saved(value.second)});
  } else if constexpr (requires { value.begin(); }) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(to_saved(item));
    return list;
  } else {
    return std::apply([](const auto&... members) { return Json::array({to_saved(members)...}); }, members_of(value));
  }
}

std::int64_t saved_number(const Json& json, std::int64_t most) {
  if (!json.is_number_unsigned() || json.get<std::uint64_t>() > static_cast<std::uint64_t>(most)) {
    throw Damaged("it holds an impossible number");
  }
  return json.get<std::int64_t>();
}

template <typename Value>
void from_saved(const Json& json, Value& value) {
  if constexpr (OneOf<Value, bool, std::string>) {
    json.get_to(value);
  } else if constexpr (OneOf<Value, Phase>) {
    value = static_cast<Phase>(saved_number(json, static_cast<int>(Phase::lost)));
  } else if constexpr (OneOf<Value, Mode>) {
    value = static_cast<Mode>(saved_number(json, std::ssize(mode_table) - 1));
  } else if constexpr (std::is_integral_v<Value>) {
    value = static_cast<Value>(saved_number(json, sizeof(Value) > 4 ? largest_saved_time : largest_saved_count));
  } else if constexpr (OneOf<Value, game::TimePoint, std::chrono::milliseconds>) {
    value = Value(std::chrono::milliseconds(saved_number(json, largest_saved_time)));
  } else if constexpr (requires { value.has_value(); }) {
    if (!json.is_null()) from_saved(json, value.emplace());
  } else if constexpr (requires { typename Value::mapped_type; }) {
    for (const Json& entry : json) {
      typename Value::key_type key{};
      from_saved(entry.at(0), key);
      from_saved(entry.at(1), value[key]);
    }
  } else if constexpr (requires { value.begin(); }) {
    for (const Json& item : json) from_saved(item, value.emplace_back());
  } else {
    std::size_t next = 0;
    const auto read_member = [&](auto& member) {
      if (next == members_in_version_1<Value> && json.size() == next) return;
      from_saved(json.at(next++), member);
    };
    std::apply([&](auto&... members) { (read_member(members), ...); }, members_of(value));
  }
}

std::string blob_text(const core::Blob& blob) { return encode_base64(std::string(blob.begin(), blob.end())); }

core::Blob text_blob(const Json& json) {
  const auto bytes = decode_base64(json.get_ref<const std::string&>());
  if (!bytes) throw Damaged("it holds data that is not Base64");
  return {bytes->begin(), bytes->end()};
}

template <typename Read>
auto read_saved(std::string_view text, const Read& read) {
  try {
    return read(Json::parse(text, [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
      if (depth > deepest_save_json) throw Damaged("it is nested too deeply");
      return true;
    }));
  } catch (const Json::exception& error) {
    throw Damaged(error.what());
  }
}

void require_known_version(const Json& json) {
  if (saved_number(json.at("version"), largest_saved_count) > save_version)
    throw NewerSave("it was saved by a later release");
}

Json board_json(const core::GameRecord& record) {
  Json chunks = Json::array();
  for (const auto& [position, tiles] : record.snapshot.chunks) {
    chunks.push_back({position.x, position.y,
                      blob_text(core::pack_cells(tiles->cells, chunk_rect(record.rules.size, position))),
                      blob_text(core::pack_owners(tiles->owners)), blob_text(core::pack_sectors(tiles->sectors))});
  }
  return {{"game", to_saved(record)},
          {"rules", core::pack_rules(record.rules)},
          {"floods", blob_text(core::pack_floods(record.snapshot.floods))},
          {"island", blob_text(core::pack_island(record.snapshot.island))},
          {"lanterns", blob_text(core::pack_table(record.snapshot.table))},
          {"chunks", std::move(chunks)}};
}

core::GameRecord read_board(const Json& json) {
  core::GameRecord record;
  from_saved(json.at("game"), record);
  core::unpack_rules(json.at("rules").get<std::string>(), record.rules);
  const BoardSize size = record.rules.size;
  const auto is_unnamed = [&](const game::Player& player) { return !record.team.contains(player.id); };
  if (board_problem(size.width, size.height, record.rules.mines) || size.tiles() > max_local_tiles ||
      (record.start && !size.contains(*record.start)) || record.team_number > max_race_teams ||
      std::any_of(record.snapshot.players.begin(), record.snapshot.players.end(), is_unnamed)) {
    throw Damaged("it has impossible rules or players");
  }
  record.snapshot.floods = core::unpack_floods(text_blob(json.at("floods")), size);
  record.snapshot.island = core::unpack_island(text_blob(json.value("island", Json(""))), size);
  record.snapshot.table = core::unpack_table(text_blob(json.value("lanterns", Json(""))), size);
  for (const Json& chunk : json.at("chunks")) {
    ChunkPos position;
    from_saved(chunk.at(0), position.x);
    from_saved(chunk.at(1), position.y);
    if (!block_grid(size, chunk_side).contains({position.x, position.y})) throw Damaged("a chunk lies off its board");
    record.snapshot.chunks[position] = std::make_shared<const game::ChunkTiles>(core::unpack_tiles(
        text_blob(chunk.at(2)), text_blob(chunk.at(3)), chunk_rect(size, position), text_blob(chunk.at(4))));
  }
  return record;
}

game::SharedLayout read_saved_layout(const Json& json, const Rules& rules) {
  const core::Blob bitmap = text_blob(json);
  if (bitmap.empty()) return nullptr;
  if (bitmap.size() != MineLayout::bitmap_bytes(rules.size)) throw Damaged("its layout has the wrong size");
  auto layout = std::make_shared<MineLayout>(rules.size);
  layout->add_bitmap_piece(0, bitmap);
  if (layout->mines() != rules.mines) throw Damaged("its layout has the wrong number of mines");
  return layout;
}

}  // namespace

std::string write_index(const RoomIndex& index) {
  Json json{{"version", save_version}, {"room", to_saved(index)}};
  proto::for_each_room_option([&](const auto& option, auto value) { json[std::string(option.name)] = value; },
                              index.options);
  return json.dump();
}

RoomIndex read_index(std::string_view text) {
  return read_saved(text, [](const Json& json) {
    require_known_version(json);
    RoomIndex index;
    from_saved(json.at("room"), index);
    if (index.set_aside.size() > proto::max_games_set_aside) throw Damaged("it has too many games set aside");
    const auto read_option = [&](const auto& option, auto& value) {
      if (const auto saved = json.find(std::string(option.name)); saved != json.end()) from_saved(*saved, value);
      if (static_cast<int>(value) > option.most) throw Damaged("it has impossible options");
    };
    proto::for_each_room_option(read_option, index.options);
    return index;
  });
}

std::string write_state(const core::GameRecord& record) {
  Json json = board_json(record);
  json["version"] = save_version;
  json["layout"] = record.layout ? blob_text(record.layout->bitmap()) : "";
  json["teams"] = Json::array();
  for (const core::GameRecord& team : record.team_boards) json["teams"].push_back(board_json(team));
  return json.dump();
}

core::GameRecord read_state(std::string_view text) {
  return read_saved(text, [](const Json& json) {
    require_known_version(json);
    core::GameRecord record = read_board(json);
    record.layout = read_saved_layout(json.at("layout"), record.rules);
    const bool needs_layout =
        record.snapshot.status.phase >= Phase::playing || record.start || !json.at("teams").empty();
    if ((record.bbbv > 0) != (record.layout != nullptr) || (needs_layout && !record.layout))
      throw Damaged("its layout is missing");
    for (const Json& team : json.at("teams")) {
      core::GameRecord& board = record.team_boards.emplace_back(read_board(team));
      if (board.rules != record.rules || board.team_number == 0) throw Damaged("a team's board is not of its race");
      board.layout = record.layout;
    }
    return record;
  });
}

std::string write_log_line(const game::Step& step) {
  return Json::array({to_saved(step.time), step.freeze.count(), blob_text(core::pack_commands(step.commands))}).dump() +
         '\n';
}

game::Step read_log_line(std::string_view line, BoardSize size) {
  return read_saved(line, [size](const Json& json) {
    game::Step step{.commands = core::unpack_commands(text_blob(json.at(2)), size),
                    .freeze = std::chrono::seconds(saved_number(json.at(1), proto::max_freeze_seconds))};
    from_saved(json.at(0), step.time);
    return step;
  });
}

}  // namespace isosweep::local
