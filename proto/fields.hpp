#pragma once

#include "proto/encoded_update.hpp"
#include "proto/island_fields.hpp"
#include "proto/people_fields.hpp"

// The fields of the messages in a room.
namespace isosweep::proto {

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
  io.flag("date", m.date, date_range);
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
  io.optional("profile", m.profile);
  io.optional("link_code", m.link_code);
  io.optional("invitation", m.invitation);
  io.optional("sponsor", m.sponsor);
  io.optional("device", m.device);
  io.flag("enrol", m.enrol);
  io.flag("peek", m.peek);
}

void fields(auto& io, Is<View> auto& m) {
  rect_fields(io, m.rect, corner_range, Range{0, max_view_side, ErrorCode::out_of_bounds});
}

void fields(auto& io, Is<OverviewWindow> auto& m) {
  io.required("scale", m.scale);
  rect_fields(io, m.blocks, corner_range, Range{0, max_overview_side, ErrorCode::out_of_bounds});
}

void fields(auto& io, Is<Overview> auto& m) { io.required("windows", m.windows); }

void fields(auto& io, Is<Reveal, Chord, Cursor, Marker, Hint, Why, Unpin, Landing, Show, Ask> auto& m) {
  tile_fields(io, m.tile);
}

void fields(auto& io, Is<Flag> auto& m) {
  tile_fields(io, m.tile);
  io.required("on", m.on);
}

void fields(auto& io, Is<Chat> auto& m) { io.required("text", m.text); }

void fields(auto& io, Is<Follow, Kick, Ban, Unban, HandOver, Left> auto& m) {
  io.required("player", m.player, id_range);
}

void fields(auto& io, Is<NewGame> auto& m) { io.required("settings", m.settings); }

void fields(auto& /*io*/,
            Is<Cancel, Resume, Retry, ListBans, DeleteRoom, StartRace, EndRace, ListInvitations> auto& /*m*/) {}

void fields(auto& io, Is<GetReplay> auto& m) { io.flag("team", m.team, team_range); }

void fields(auto& io, Is<JoinTeam> auto& m) { io.required("team", m.team, team_range); }

void fields(auto& io, Is<Ready> auto& m) { io.optional("on", m.on); }

void fields(auto& io, Is<WatchTeam> auto& m) { io.required("team", m.team, Range{1, max_race_teams}); }

void fields(auto& io, Is<ChooseColor> auto& m) { io.required("color", m.color, color_range); }

void fields(auto& io, Is<Mute> auto& m) {
  io.required("player", m.player, id_range);
  io.optional("on", m.on);
}

void fields(auto& io, Is<SetPassword> auto& m) {
  io.required("password", m.password);
  io.flag("sign_out", m.sign_out);
}

void fields(auto& io, Is<Invite> auto& m) { io.optional("hours", m.hours, Range{0, max_invitation_hours}); }
void fields(auto& io, Is<Revoke> auto& m) { io.required("invitation", m.invitation, amount_range); }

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
  io.flag("ready", player.ready);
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
  io.optional("help_in_ms", m.help_in_ms);
  io.flag("shielded", m.shielded);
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
  io.optional("tiles", m.tiles);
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
  io.flag("trusts_flags", m.trusts_flags);
}

void fields(auto& io, Is<TeammateHint> auto& m) { io.required("player", m.player, id_range); }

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
  visit("landings_left", Range{}, games.landings_left...);
  visit("shields", Range{}, games.shields...);
  visit("shown", Range{}, games.shown...);
  visit("asks", Range{}, games.asks...);
}

void fields(auto& io, Is<GameInfo, GameChange> auto& m) {
  const auto reported_rules = [&](auto& rules) { reported_rule_fields(io, rules); };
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

void fields(auto& io, Is<Invitation> auto& m) {
  io.required("id", m.id, amount_range);
  io.required("made", m.made, time_range);
  io.required("expires", m.expires, time_range);
  io.required("uses", m.uses);
}

void fields(auto& io, Is<RoomInfo> auto& m) {
  io.required("name", m.name);
  io.required("host", m.host, id_range);
  io.required("locked", m.locked);
  for_each_room_option(
      [&](const auto& option, auto& value) {
        option.for_owner || option.for_race ? io.flag(option.name, value) : io.required(option.name, value);
      },
      m.options);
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
  io.flag("helps", m.helps);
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
  io.optional("sites", m.sites);
  io.optional("pins", m.pins);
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
  io.flag("points", m.points);
  io.flag("champion", m.champion);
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
  io.optional("monuments", m.monuments);
  io.flag("shown", m.shown);
}

void fields(auto& io, Is<WonIsland> auto& m) {
  io.required("game", m.game);
  io.required("result", m.result);
}

void fields(auto& io, Is<Reply> auto& m) {
  io.optional("id", m.id, request_id_range);
  io.flag("person", m.person, amount_range);
  io.optional("name", m.name);
  io.optional("profile", m.profile);
  io.optional("link_name", m.link_name);
  io.optional("link_code", m.link_code);
  io.optional("devices", m.devices);
  io.optional("rooms", m.rooms);
  io.optional("results", m.results);
  io.optional("daily", m.daily);
  io.optional_base64("replay", m.replay);
  io.optional("island", m.island);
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
  io.flag("person", m.person, amount_range);
  io.optional("profile", m.profile);
  io.flag("record_base", m.record_base, amount_range);
  io.optional("place", m.place);
  io.optional("stranded", m.stranded);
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
  io.optional("link_code", m.link_code);
  io.optional("invitation", m.invitation);
  io.optional("invitations", m.invitations);
  io.optional("sites", m.sites);
  io.optional("villages", m.villages);
  io.optional("pins", m.pins);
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
  io.flag("invited_only", m.invited_only);
}

void fields(auto& io, Is<RoomList> auto& m) {
  io.required("rooms", m.rooms);
  io.required("server_password", m.server_password);
  io.required("max_tiles", m.max_tiles);
  io.optional("features", m.features);
  io.flag("withheld", m.withheld);
  io.flag("operator", m.is_operator);
  io.flag("uninvited", m.uninvited);
}

}  // namespace isosweep::proto
