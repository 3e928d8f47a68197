#pragma once

#include "proto/events.hpp"
#include "proto/field_ranges.hpp"
#include "proto/island.hpp"

namespace isosweep::proto {

void fields(auto& io, Is<Land> auto& m) { tile_fields(io, m.sector); }

void fields(auto& io, Is<SetGoal> auto& m) {
  tile_fields(io, m.sector);
  io.optional("on", m.on);
}

void fields(auto& io, Is<PlacePin> auto& m) {
  tile_fields(io, m.tile);
  io.required("text", m.text);
}

void fields(auto& io, Is<NameMonument> auto& m) {
  tile_fields(io, m.sector);
  io.required("name", m.name);
}

void fields(auto& io, Is<SiteInfo> auto& m) {
  tile_fields(io, m.sector);
  io.required("kind", m.kind);
  io.required("name", m.name);
  io.required("cleared", m.cleared);
  io.flag("goal", m.goal);
  io.flag("named", m.named);
  io.flag("namer", m.namer, id_range);
}

void fields(auto& io, Is<Village> auto& m) {
  tile_fields(io, m.sector);
  io.required("crew", m.crew, id_range);
  io.required("finisher", m.finisher, id_range);
  io.required("name", m.name);
}

void fields(auto& io, Is<PinInfo> auto& m) {
  io.required("player", m.player, id_range);
  tile_fields(io, m.tile);
  io.required("text", m.text);
  io.optional("name", m.name);
}

void fields(auto& io, Is<SiteReached> auto& m) {
  io.required("player", m.player, id_range);
  tile_fields(io, m.site.sector);
  io.required("site", m.site.kind);
  io.required("name", m.site.name);
}

void fields(auto& io, Is<Freed> auto& m) {
  io.required("player", m.player, id_range);
  io.required("helper", m.helper, id_range);
}

}  // namespace isosweep::proto
