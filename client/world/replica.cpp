#include "client/world/replica.hpp"

#include <bit>
#include <utility>

#include "client/world/effects.hpp"
#include "client/world/people.hpp"
#include "client/world/recent_changes.hpp"
#include "client/world/tiles.hpp"

namespace isosweep::world {

Replica::Replica(Animation animation) {
  world_.set_resource(animation);
  world_.set_resource(Membership{});
  world_.set_resource(Game{});
  world_.set_resource(Tiles{});
  world_.set_resource(RecentChanges{});
  world_.set_resource(ProgressMap{});
  world_.set_resource(Island{});
  world_.set_resource(Roster{});
  world_.set_resource(Standings{});
  world_.set_resource(Log{});
  world_.set_resource(Revisions{});
}

void Replica::apply(const proto::Welcome& welcome, TimePoint now) {
  clear_game(welcome.game.id);
  world_.resource<Membership>() = {welcome.player, welcome.room, welcome.server};
  world_.resource<Game>() = {welcome.game, now, {}, now + std::chrono::milliseconds(welcome.game.countdown_ms)};
  if (welcome.place && game().size().contains(*welcome.place)) world_.resource<Game>().own_place = welcome.place;
  world_.resource<Island>().landscape = Landscape(game().rules);
  seat_players(world_, welcome.players);
  freeze_player(world_, {welcome.player, {}, welcome.frozen_ms}, now);
  for (const proto::MineHit& hit : welcome.stranded) freeze_player(world_, hit, now);
  catch_up_chat(world_, welcome.chat);
}

void Replica::apply(const proto::Update& update, TimePoint now) {
  const bool animated = animation() == Animation::on;
  const proto::GameInfo before = game();
  TileChanges changes;

  if (update.game) change_game(*update.game, now);
  if (update.room) world_.resource<Membership>().room = *update.room;
  apply_patches(world_, update.tiles, animated || now != TimePoint{} ? &changes : nullptr);
  apply_owners(world_, update.owners);
  note_recent_changes(world_, update, changes, now);
  apply_overview(world_, update.overview);
  apply_island(world_, update);
  apply_events(world_, update.events, now);
  apply_cursors(world_, update.cursors);
  if (update.scores) apply_scores(world_, *update.scores);
  if (update.result) world_.resource<Standings>().result = update.result;
  if (update.standings) world_.resource<Standings>().teams = *update.standings;
  if (update.room || update.scores || update.standings) world_.resource<Revisions>().advance(&Revisions::people);
  if (animated && game().team == before.team) start_effects(world_, update, before, changes, now);
  for (const proto::RequestId request : update.acks) settle_press(request);
  retire_hint(world_);
  drop_far_chunks(world_);
}

void Replica::apply(const proto::Error& error) {
  if (error.id) settle_press(*error.id);
}

bool Replica::advance(TimePoint now) {
  // The pause before a cursor set off is no part of its glide.
  const Clock::duration elapsed = gliding_ ? now - advanced_at_ : Clock::duration{};
  advanced_at_ = now;
  gliding_ = glide_cursors(world_, elapsed);
  move_tiles(world_, now);
  age_marks(world_, now);
  thaw_players(world_, now);
  return gliding_ || world_.count<Motion>() > 0 || (animation() == Animation::on && world_.count<Lifetime>() > 0);
}

void Replica::set_view(TileRect view) {
  const TileRect before = std::exchange(world_.resource<Tiles>().view, view);
  forget_far_cursors(world_, before);
  // Nothing would say when its tile is opened.
  if (hint() && before.contains(hint()->tile) && !view.contains(hint()->tile)) dismiss_hint();
}

void Replica::set_animation(Animation animation) { world_.resource<Animation>() = animation; }

void Replica::press(proto::RequestId request, Press::Kind kind, TilePos target, TimePoint now) {
  if (!game().size().contains(target)) return;
  // Only the latest word on a flag counts.
  world_.destroy_if<Press>([&](const Press& press) { return press.target == target; });
  std::vector<TilePos> tiles = kind == Press::Kind::open ? opened_by(target) : std::vector{target};
  for (const TilePos tile : tiles) touch_tile(world_, tile);
  if (kind == Press::Kind::flag && animation() == Animation::on) set_moving(world_, target, now);
  world_.create(Press{request, kind, target, std::move(tiles)});
}

void Replica::hold(std::optional<TilePos> target) {
  std::vector<TilePos> tiles = target ? opened_by(*target) : std::vector<TilePos>{};
  auto& held = world_.resource<Tiles>().held;
  if (tiles == held) return;
  for (const TilePos tile : held) touch_tile(world_, tile);
  for (const TilePos tile : tiles) touch_tile(world_, tile);
  held = std::move(tiles);
}

void Replica::dismiss_hint() {
  world_.resource<Game>().hint.reset();
  world_.resource<Revisions>().advance(&Revisions::marks);
}

void Replica::set_question_mark(TilePos tile, bool on) {
  auto& marks = world_.resource<Tiles>().question_marks;
  if (!on && marks.erase(tile) == 0) return;
  if (on && marks.size() < max_question_marks) marks.insert(tile);
  touch_tile(world_, tile);
}

void Replica::hide_chat(PlayerId player, bool hidden) {
  auto& players = world_.resource<Log>().hidden;
  players.erase(player);
  if (hidden) players.insert(player);
  world_.resource<Revisions>().advance(&Revisions::people);
}

Cell Replica::cell(TilePos tile) const { return cell_at(world_, tile); }

VisibleArea Replica::area(TileRect rect) const {
  VisibleArea copy(rect);
  for_each_chunk(intersection(rect, game().size().rect()), [&](ChunkPos position) {
    const Chunk* held = chunk(position);
    if (!held) return;
    for_each_tile(intersection(rect, chunk_rect(game().size(), position)),
                  [&](TilePos tile) { copy[tile] = held->cells[tile]; });
  });
  return copy;
}

PlayerId Replica::owner(TilePos tile) const { return owner_at(world_, tile); }

std::optional<Cell> Replica::former_cell(TilePos tile, TimePoint now) const {
  return world::former_cell(world_, tile, now);
}

const Chunk* Replica::chunk(ChunkPos position) const { return world_.find<Chunk>(find_chunk(world_, position)); }

std::vector<TileLook> Replica::looks(TileRect rect) const {
  std::vector<TileLook> all(static_cast<std::size_t>(rect.area()));
  const ecs::Entity entity = find_chunk(world_, chunk_of({rect.x, rect.y}));
  const auto* held = world_.find<Chunk>(entity);
  const auto* motion = world_.find<Motion>(entity);
  const bool with_holders = game().rules.traits().lanterns;
  for_each_tile(rect, [&](TilePos tile) {
    TileLook& look = all[rect.index(tile)];
    look.cell = held ? held->cells[tile] : Cell::covered;
    if (look.cell > Cell::covered || with_holders) look.owner = owner(tile);
    if (!motion) return;
    if (const auto start = motion->starts.find(index_in_chunk(tile)); start != motion->starts.end()) {
      look.moves_at = start->second;
    }
  });
  const auto overlay = [&](const std::vector<TilePos>& tiles, Press::Kind kind) {
    for (const TilePos tile : tiles) {
      if (!rect.contains(tile)) continue;
      TileLook& look = all[rect.index(tile)];
      if (kind == Press::Kind::unflag && look.cell == Cell::flagged) look = {};
      if (kind == Press::Kind::flag && look.cell == Cell::covered) look = {Cell::flagged, me(), false, look.moves_at};
      if (kind == Press::Kind::open && look.cell == Cell::covered) look.pressed = true;
    }
  };
  world_.each<Press>([&](ecs::Entity, const Press& press) { overlay(press.tiles, press.kind); });
  overlay(world_.resource<Tiles>().held, Press::Kind::open);
  for (TileLook& look : all) {
    if (look.owner != nobody) look.color = color_of(look.owner);
  }
  const auto& marks = world_.resource<Tiles>().question_marks;
  for (auto mark = marks.lower_bound({rect.x, 0}); mark != marks.end() && mark->x < rect.right(); ++mark) {
    if (rect.contains(*mark)) all[rect.index(*mark)].question_mark = all[rect.index(*mark)].cell == Cell::covered;
  }
  return all;
}

std::vector<std::uint8_t> Replica::overview(const proto::OverviewWindow& window) const {
  std::vector<std::uint8_t> blocks(static_cast<std::size_t>(window.blocks.area()));
  const auto& levels = world_.resource<ProgressMap>().levels;
  for (auto entry = levels.rbegin(); entry != levels.rend() && entry->first >= window.scale; ++entry) {
    const ProgressLevel& level = entry->second;
    const int shift = std::countr_zero(static_cast<unsigned>(entry->first / window.scale));
    const TileRect known{0, 0, level.blocks.width << shift, level.blocks.height << shift};
    for_each_tile(intersection(window.blocks, known), [&](TilePos block) {
      const std::uint8_t progress = level.progress[level.blocks.index({block.x >> shift, block.y >> shift})];
      if (progress != ProgressLevel::unknown) blocks[window.blocks.index(block)] = progress;
    });
  }
  return blocks;
}

std::chrono::milliseconds Replica::elapsed(TimePoint now) const {
  const auto& current = world_.resource<Game>();
  const std::chrono::milliseconds read(current.info.elapsed_ms);
  if (!current.info.clock_runs() || now < current.clock_read_at) return read;
  return read + std::chrono::floor<std::chrono::milliseconds>(now - current.clock_read_at);
}

const proto::Standing* Replica::standing(int team) const {
  const auto found = std::find_if(standings().begin(), standings().end(),
                                  [team](const proto::Standing& entry) { return entry.team == team; });
  return found == standings().end() ? nullptr : &*found;
}

const proto::PlayerInfo* Replica::player(PlayerId id) const {
  return world_.find<proto::PlayerInfo>(find_player(world_, id));
}

const Cursor* Replica::cursor(PlayerId id) const { return world_.find<Cursor>(find_player(world_, id)); }

const Frozen* Replica::frozen(PlayerId id) const { return world_.find<Frozen>(find_player(world_, id)); }

std::string Replica::name_of(PlayerId id) const { return player_name(world_, id); }

int Replica::color_of(PlayerId id) const { return color_index(world_, id); }

void Replica::change_game(const proto::GameChange& change, TimePoint now) {
  const GameId next = change.id.value_or(game().id);
  // Each team of a race has a board of its own.
  if (next != game().id || change.team.value_or(game().team) != game().team) clear_game(next);
  auto& current = world_.resource<Game>();
  if (change.asks) world_.resource<Revisions>().advance(&Revisions::marks);
  proto::apply_change(current.info, change);
  if (change.rules) world_.resource<Island>().landscape = Landscape(*change.rules);
  if (is_over(current.info.phase)) thaw_players(world_, TimePoint::max());
  if (change.elapsed_ms) current.clock_read_at = now;
  if (change.countdown_ms) current.race_starts_at = now + std::chrono::milliseconds(*change.countdown_ms);
}

void Replica::clear_game(GameId next) {
  if (next != game().id) {
    world_.resource<Tiles>().question_marks.clear();
    world_.resource<Standings>().teams.clear();
    world_.resource<Game>().own_place.reset();
  }
  cover_board(world_);
  auto& known = world_.resource<Island>();
  known = {std::move(known.landscape)};
  world_.resource<Revisions>().advance(&Revisions::island);
  world_.destroy_all<Press>();
  world_.destroy_all<Lifetime>();
  world_.remove_all<Frozen>();
  world_.remove_all<Cursor>();
  world_.resource<Standings>().scores.clear();
  world_.resource<Revisions>().advance(&Revisions::people);
  dismiss_hint();
}

void Replica::settle_press(proto::RequestId request) {
  world_.each<Press>([&](ecs::Entity entity, const Press& press) {
    if (press.request != request) return;
    for (const TilePos tile : press.tiles) touch_tile(world_, tile);
    world_.destroy(entity);
  });
}

std::vector<TilePos> Replica::opened_by(TilePos target) const {
  if (!game().size().contains(target)) return {};
  if (!is_number(cell(target))) return {target};
  std::vector<TilePos> tiles;
  for_each_neighbour(game().size(), target, [&](TilePos tile) {
    if (cell(tile) == Cell::covered) tiles.push_back(tile);
  });
  return tiles;
}

}  // namespace isosweep::world
