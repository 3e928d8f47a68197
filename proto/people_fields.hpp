#pragma once

#include "proto/field_ranges.hpp"

// The fields of the messages in people.hpp.
namespace isosweep::proto {

void fields(auto& /*io*/, Is<Link, ListDevices, ListMyRooms, Forget> auto& /*m*/) {}
void fields(auto& io, Is<SignOut> auto& m) { io.required("device", m.device, amount_range); }
void fields(auto& io, Is<Claim> auto& m) { io.required("tokens", m.tokens); }
void fields(auto& io, Is<ListResults> auto& m) { io.flag("after", m.after, amount_range); }
void fields(auto& io, Is<GetResultReplay, GetResultIsland> auto& m) { io.required("number", m.number, amount_range); }
void fields(auto& io, Is<GetDailyTable, NameDaily> auto& m) { io.required("date", m.date, date_range); }
void fields(auto& io, Is<GetDailyReplay> auto& m) { io.required("entry", m.entry, amount_range); }
void fields(auto& io, Is<PostDaily> auto& m) { io.base64("replay", m.replay); }

void fields(auto& io, Is<RoomToken> auto& m) {
  io.required("room", m.room);
  io.required("token", m.token);
}

void fields(auto& io, Is<Device> auto& m) {
  io.required("id", m.id, amount_range);
  io.required("label", m.label);
  io.required("seen", m.seen, time_range);
  io.flag("this", m.is_this);
}

void fields(auto& io, Is<MyRoom> auto& m) {
  io.required("name", m.name);
  io.required("seen", m.seen, time_range);
  io.flag("owner", m.owner);
  io.flag("news", m.news);
  io.flag("players", m.players);
}

void fields(auto& io, Is<PersonalResult> auto& m) {
  io.required("number", m.number, amount_range);
  io.required("record", m.record, amount_range);
  io.required("room", m.room);
  io.required("ended", m.ended, time_range);
  reported_rule_fields(io, m.rules);
  io.required("won", m.won);
  io.flag("place", m.place, team_range);
  io.required("elapsed_ms", m.elapsed_ms, amount_range);
  io.required("bbbv", m.bbbv);
  io.required("revealed", m.revealed);
  io.required("team_size", m.team_size);
  io.flag("preset", m.preset);
  io.flag("ranked", m.ranked);
  io.flag("practice", m.practice);
  io.flag("away", m.away);
  io.flag("replay", m.replay);
}

void fields(auto& io, Is<DailyEntry> auto& m) {
  io.required("id", m.id, amount_range);
  io.required("place", m.place);
  io.required("name", m.name);
  io.required("won", m.won);
  io.required("elapsed_ms", m.elapsed_ms, amount_range);
  io.required("revealed", m.revealed);
  io.required("mines_hit", m.mines_hit);
  io.required("hints", m.hints);
  io.required("team_size", m.team_size);
  io.flag("local", m.local);
  io.flag("replay", m.replay);
  io.flag("yours", m.yours);
  io.flag("unnamed", m.unnamed);
}

void fields(auto& io, Is<DailyTable> auto& m) {
  io.required("date", m.date, date_range);
  io.required("entries", m.entries);
  io.flag("tried", m.tried);
}

}  // namespace isosweep::proto
