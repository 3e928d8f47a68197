#pragma once

#include <concepts>
#include <limits>
#include <type_traits>

#include "proto/encoded_update.hpp"

// Each message's fields, declared once for both directions. `io` is the codec's reader or its writer:
//   io.required(name, member[, range])  must be present
//   io.optional(name, member[, range])  may be absent, and is not written while empty
//   io.flag(name, member[, range])      false or 0 if absent, and not written while it is that
//   io.preference(name, flag, insist)   a flag that is on unless it says otherwise, and insisted on if it says so
//   io.group(name, optional, fields)    several fields that are there together, if the one with this name is
namespace isosweep::proto {

// The integers that a field accepts, and the error that any other gets.
struct Range {
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<int>::max();
  ErrorCode code = ErrorCode::bad_message;
};

inline constexpr Range coordinate_range{0, max_board_side - 1, ErrorCode::out_of_bounds};
inline constexpr Range side_range{1, max_board_side};
inline constexpr Range id_range{0, std::numeric_limits<std::uint32_t>::max()};
inline constexpr Range request_id_range{-max_request_id, max_request_id};
inline constexpr Range seq_range{1, max_request_id};
inline constexpr Range color_range{0, player_colors - 1};
inline constexpr Range team_range{0, max_race_teams};
inline constexpr Range amount_range{0, max_request_id};
// A view is clipped, so it may start well off the board.
inline constexpr Range corner_range{-1'000'000'000, 1'000'000'000, ErrorCode::out_of_bounds};

template <typename Message, typename... Types>
concept Is = (std::same_as<std::remove_const_t<Message>, Types> || ...);

void tile_fields(auto& io, auto& tile) {
  io.required("x", tile.x, coordinate_range);
  io.required("y", tile.y, coordinate_range);
}

void rect_fields(auto& io, auto& rect, Range corner, Range side) {
  io.required("x", rect.x, corner);
  io.required("y", rect.y, corner);
  io.required("width", rect.width, side);
  io.required("height", rect.height, side);
}

void rule_fields(auto& io, auto& rules, RuleScope scope) {
  const ErrorCode code = scope == RuleScope::chosen ? ErrorCode::bad_settings : ErrorCode::bad_message;
  for_each_rule(rules, [&](const RuleField& rule, auto& value) {
    if (rule.scope <= scope) io.optional(rule.name, value, Range{0, rule.most, code});
  });
}

// Client to server.

void fields(auto& io, Is<RoomOptions> auto& m) {
  for_each_room_option(
      [&](const auto& option, auto& value) {
        io.optional(option.name, value, Range{0, option.most, ErrorCode::bad_settings});
      },
      m);
}

void fields(auto& io, Is<Settings> auto& m) {
  constexpr Range any{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
  io.optional("layout", m.layout);
  if (m.layout.empty()) {
    io.optional("width", m.rules.size.width, any);
    io.optional("height", m.rules.size.height, any);
    io.optional("mines", m.rules.mines, any);
  }
  rule_fields(io, m.rules, RuleScope::chosen);
  io.preference("no_guess", m.rules.no_guess, m.insist_on_no_guess);
  io.optional("start", m.start);
  io.flag("daily", m.daily);
}

void fields(auto& io, Is<Create> auto& m) {
  fields(io, m.settings);
  fields(io, m.options);
}

void fields(auto& io, Is<Join> auto& m) {
  int protocol = protocol_version;
  io.required("protocol", protocol, Range{protocol_version, protocol_version, ErrorCode::unsupported_protocol});
  io.required("name", m.name);
  io.optional("password", m.password);
  io.optional("server_password", m.server_password);
  io.optional("token", m.token);
  io.optional("create", m.create);
  io.optional("spectator", m.spectator);
  io.optional("bot", m.bot);
  io.optional("color", m.color, color_range);
  io.optional("operator_password", m.operator_password);
  io.flag("compact", m.compact);
}

void fields(auto& io, Is<View> auto& m) {
  rect_fields(io, m.rect, corner_range, Range{0, max_view_side, ErrorCode::out_of_bounds});
}

void fields(auto& io, Is<OverviewWindow> auto& m) {
  io.required("scale", m.scale);
  rect_fields(io, m.blocks, corner_range, Range{0, max_overview_side, ErrorCode::out_of_bounds});
}

void fields(auto& io, Is<Overview> auto& m) { io.required("windows", m.windows); }

void fields(auto& io, Is<Reveal, Chord, Cursor, Marker, Hint, Landing> auto& m) { tile_fields(io, m.tile); }

void fields(auto& io, Is<Flag> auto& m) {
  tile_fields(io, m.tile);
  io.required("on", m.on);
}

void fields(auto& io, Is<Chat> auto& m) { io.required("text", m.text); }

void fields(auto& io, Is<Follow, Kick, Ban, Unban, HandOver, Left> auto& m) {
  io.required("player", m.player, id_range);
}

void fields(auto& io, Is<NewGame> auto& m) { io.required("settings", m.settings); }

void fields(auto& /*io*/, Is<Cancel, Resume, Retry, ListBans, DeleteRoom, StartRace, EndRace> auto& /*m*/) {}

void fields(auto& io, Is<GetReplay> auto& m) { io.flag("team", m.team, team_range); }

void fields(auto& io, Is<JoinTeam> auto& m) { io.required("team", m.team, team_range); }

void fields(auto& io, Is<WatchTeam> auto& m) { io.required("team", m.team, Range{1, max_race_teams}); }

void fields(auto& io, Is<ChooseColor> auto& m) { io.required("color", m.color, color_range); }

void fields(auto& io, Is<Mute> auto& m) {
  io.required("player", m.player, id_range);
  io.optional("on", m.on);
}

void fields(auto& io, Is<SetPassword> auto& m) { io.required("password", m.password); }

void fields(auto& io, Is<Configure> auto& m) { fields(io, m.options); }

// Events.

void player_fields(auto& io, auto& player, const char* id_name) {
  io.required(id_name, player.id, id_range);
  io.required("name", player.name);
  io.optional("spectator", player.spectator);
  io.optional("bot", player.bot);
  io.optional("color", player.color);
  io.flag("operator", player.is_operator);
  io.flag("muted", player.muted);
  io.flag("team", player.team, team_range);
}

void fields(auto& io, Is<PlayerInfo> auto& m) { player_fields(io, m, "id"); }

void fields(auto& io, Is<Joined> auto& m) { player_fields(io, m.player, "player"); }

void fields(auto& io, Is<ChatLine> auto& m) {
  io.required("player", m.player, id_range);
  io.optional("name", m.name);
  io.required("text", m.text);
}

void player_tile_fields(auto& io, auto& m) {
  io.required("player", m.player, id_range);
  tile_fields(io, m.tile);
}

void fields(auto& io, Is<MarkerPlaced> auto& m) { player_tile_fields(io, m); }

void fields(auto& io, Is<MineHit> auto& m) {
  player_tile_fields(io, m);
  io.optional("frozen_ms", m.frozen_ms);
}

void fields(auto& io, Is<Verdict> auto& m) {
  player_tile_fields(io, m);
  io.required("safe_move", m.safe_move);
}

void fields(auto& io, Is<SectorCleared> auto& m) {
  io.required("player", m.player, id_range);
  tile_fields(io, m.sector);
  io.flag("perfect", m.perfect);
}

void fields(auto& io, Is<Consequence> auto& m) {
  tile_fields(io, m.number);
  io.required("kind", m.kind);
}

void fields(auto& io, Is<HintGiven> auto& m) {
  tile_fields(io, m.tile);
  io.required("advice", m.advice);
  io.required("reason", m.reason);
  io.required("proof", m.proof);
  io.required("mine_chance", m.mine_chance);
  io.required("exact", m.exact);
  io.required("text", m.text);
  io.optional("refutation", m.refutation);
}

void fields(auto& io, Is<Notice> auto& m) {
  io.required("topic", m.topic);
  io.required("text", m.text);
}

void fields(auto& io, Is<Moderated> auto& m) {
  io.required("action", m.action);
  io.required("player", m.player, id_range);
  io.required("name", m.name);
}

void fields(auto& io, Is<Coverage> auto& m) {
  io.required("player", m.player, id_range);
  io.required("scope", m.scope);
  io.required("names", m.names);
}

// Server to client.

// Calls visit(name, range, member...) with the same member of each game. These are the fields that are sent
// whenever they change.
void for_each_game_field(auto&& visit, auto&... games) {
  visit("phase", Range{}, games.phase...);
  visit("revealed", Range{}, games.revealed...);
  visit("flags", Range{}, games.flags...);
  visit("mines_hit", Range{}, games.mines_hit...);
  visit("hints", Range{}, games.hints...);
  visit("progress", Range{0, 100}, games.progress...);
  visit("paused", Range{}, games.paused...);
  visit("practice", Range{}, games.practice...);
  visit("sectors", Range{}, games.sectors...);
  visit("sectors_cleared", Range{}, games.sectors_cleared...);
  visit("race", Range{}, games.race...);
  visit("team", team_range, games.team...);
  visit("begun_by", id_range, games.begun_by...);
}

void fields(auto& io, Is<GameInfo, GameChange> auto& m) {
  const auto reported_rules = [&](auto& rules) {
    io.required("width", rules.size.width, side_range);
    io.required("height", rules.size.height, side_range);
    io.required("mines", rules.mines);
    rule_fields(io, rules, RuleScope::reported);
  };
  io.optional("id", m.id, id_range);
  if constexpr (Is<std::remove_reference_t<decltype(m)>, GameInfo>) {
    reported_rules(m.rules);
  } else {
    io.group("width", m.rules, reported_rules);
  }
  for_each_game_field([&](const char* name, Range range, auto& member) { io.optional(name, member, range); }, m);
  io.optional("elapsed_ms", m.elapsed_ms, amount_range);
  io.optional("countdown_ms", m.countdown_ms);
  io.optional("start", m.start);
}

void fields(auto& io, Is<GameSetAside> auto& m) {
  io.required("game", m.game, id_range);
  io.required("width", m.size.width, side_range);
  io.required("height", m.size.height, side_range);
  io.required("mines", m.mines);
  io.required("phase", m.phase);
  io.required("revealed", m.revealed);
  io.required("elapsed_ms", m.elapsed_ms, amount_range);
  io.optional("mode", m.mode);
  io.flag("rewinder", m.rewinder, id_range);
}

void fields(auto& io, Is<BannedPlayer> auto& m) {
  io.required("player", m.player, id_range);
  io.required("name", m.name);
  io.required("lasting", m.lasting);
  io.optional("scope", m.scope);
}

void fields(auto& io, Is<Visitor> auto& m) {
  io.required("player", m.player, id_range);
  io.required("name", m.name);
  io.required("minutes_ago", m.minutes_ago);
  io.flag("banned", m.banned);
}

void fields(auto& io, Is<RoomInfo> auto& m) {
  io.required("name", m.name);
  io.required("host", m.host, id_range);
  io.required("locked", m.locked);
  for_each_room_option([&](const auto& option, auto& value) { io.required(option.name, value); }, m.options);
  io.optional("owner", m.owner, id_range);
  io.flag("fixed", m.fixed);
  io.optional("set_aside", m.set_aside);
}

void fields(auto& io, Is<ServerInfo> auto& m) {
  io.required("version", m.version);
  io.required("url", m.url);
  io.required("max_tiles", m.max_tiles);
  io.optional("features", m.features);
  io.optional("motd", m.motd);
  io.flag("time", m.time, amount_range);
}

void fields(auto& io, Is<Patch> auto& m) {
  rect_fields(io, m.rect, coordinate_range, side_range);
  io.required("cells", m.cells);
}

void fields(auto& io, Is<OverviewPatch> auto& m) {
  io.required("scale", m.scale);
  fields(io, m.blocks);
  io.optional("sectors", m.sectors);
}

void fields(auto& io, Is<Score> auto& m) {
  io.required("player", m.player, id_range);
  io.required("name", m.name);
  io.required("revealed", m.revealed);
  io.required("flags", m.flags);
  io.required("mines_hit", m.mines_hit);
  io.required("hints", m.hints);
  io.optional("right_flags", m.right_flags);
  io.optional("color", m.color);
  io.flag("sectors", m.sectors);
  io.flag("perfect", m.perfect);
}

void fields(auto& io, Is<TimeLapse> auto& m) {
  io.required("scale", m.scale, side_range);
  io.required("width", m.width, Range{1, max_time_lapse_side});
  io.required("height", m.height, Range{1, max_time_lapse_side});
  io.required("sectors", m.sectors);
  io.required("cleared_at", m.cleared_at, Range{0, time_lapse_end});
}

void fields(auto& io, Is<Meanwhile> auto& m) {
  io.required("sectors", m.sectors);
  io.required("perfect", m.perfect);
  io.required("scores", m.scores);
}

void fields(auto& io, Is<Standing> auto& m) {
  io.required("team", m.team, team_range);
  io.required("revealed", m.revealed);
  io.required("mines_hit", m.mines_hit);
  io.required("phase", m.phase);
  io.required("elapsed_ms", m.elapsed_ms, amount_range);
  io.required("names", m.names);
  io.required("place", m.place, team_range);
  io.required("wins", m.wins);
  io.flag("forfeit", m.forfeit);
}

void fields(auto& io, Is<BestTime> auto& m) {
  io.required("elapsed_ms", m.elapsed_ms, amount_range);
  io.required("team", m.team);
  io.required("this_game", m.this_game);
}

void fields(auto& io, Is<Result> auto& m) {
  io.required("game", m.game, id_range);
  io.required("won", m.won);
  io.required("elapsed_ms", m.elapsed_ms, amount_range);
  io.required("bbbv", m.bbbv);
  io.required("revealed", m.revealed);
  io.required("hints", m.hints);
  io.required("team_size", m.team_size);
  io.required("scores", m.scores);
  io.required("preset", m.preset);
  io.required("best_times", m.best_times);
  io.optional("unranked", m.unranked);
  io.optional("time_lapse", m.time_lapse);
}

void fields(auto& io, Is<Welcome> auto& m) {
  io.required("player", m.player, id_range);
  io.required("token", m.token);
  io.required("players", m.players);
  io.required("game", m.game);
  io.optional("room", m.room);
  io.optional("server", m.server);
  io.optional("chat", m.chat);
  io.optional("seq", m.seq, amount_range);
  io.optional("frozen_ms", m.frozen_ms);
  io.optional("meanwhile", m.meanwhile);
}

void fields(auto& io, Is<Update, EncodedUpdate> auto& m) {
  io.optional("acks", m.acks, request_id_range);
  io.optional("game", m.game);
  io.optional("room", m.room);
  io.optional("tiles", m.tiles);
  io.optional("owners", m.owners);
  io.optional("overview", m.overview);
  io.optional("events", m.events);
  io.optional("cursors", m.cursors);
  io.optional("scores", m.scores);
  io.optional("result", m.result);
  io.optional("bans", m.bans);
  io.optional("standings", m.standings);
  io.optional("visitors", m.visitors);
}

void fields(auto& io, Is<Error> auto& m) {
  io.optional("id", m.id, request_id_range);
  io.required("code", m.code);
  io.required("message", m.message);
  io.optional("reason", m.reason);
}

void fields(auto& io, Is<ReplayPart> auto& m) {
  io.required("game", m.game, id_range);
  io.required("offset", m.offset, amount_range);
  io.required("size", m.size, amount_range);
  io.base64("data", m.data);
}

void fields(auto& io, Is<RoomSummary> auto& m) {
  io.required("name", m.name);
  io.required("players", m.players);
  io.required("locked", m.locked);
  io.required("width", m.width, side_range);
  io.required("height", m.height, side_range);
  io.required("mines", m.mines);
  io.required("phase", m.phase);
  io.required("revealed", m.revealed);
  io.optional("mode", m.mode);
  io.flag("spectators", m.spectators);
}

void fields(auto& io, Is<RoomList> auto& m) {
  io.required("rooms", m.rooms);
  io.required("server_password", m.server_password);
  io.required("max_tiles", m.max_tiles);
  io.optional("features", m.features);
  io.flag("withheld", m.withheld);
  io.flag("operator", m.is_operator);
}

}  // namespace isosweep::proto
