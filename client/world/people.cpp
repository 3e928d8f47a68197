#include "client/world/people.hpp"

#include <cmath>

#include "client/world/tiles.hpp"

namespace isosweep::world {
namespace {

void add_to_log(ecs::World& world, proto::Event event, std::string name) {
  auto& entries = world.resource<Log>().entries;
  entries.push_back({++world.resource<Revisions>().latest, std::move(event), std::move(name)});
  if (entries.size() > max_log_entries) entries.pop_front();
}

// A player shows on the scoreboard, and in the tag at their cursor.
void note_player_change(ecs::World& world) {
  world.resource<Revisions>().advance(&Revisions::people);
  world.resource<Revisions>().advance(&Revisions::marks);
}

void note_color(ecs::World& world, PlayerId player, std::optional<int> color) {
  constexpr std::size_t max_colors_kept = 65'536;
  if (!color || *color == color_index(world, player)) return;
  auto& colors = world.resource<Roster>().colors;
  if (colors.size() >= max_colors_kept) colors.clear();
  colors[player] = *color;
  touch_tiles_of(world, player);
}

void seat_player(ecs::World& world, const proto::PlayerInfo& player) {
  note_color(world, player.id, player.color);
  ecs::Entity& entity = world.resource<Roster>().players[player.id];
  if (!world.alive(entity)) entity = world.create();
  world.set(entity, player);
  note_player_change(world);
}

void unseat_player(ecs::World& world, PlayerId player) {
  if (const ecs::Entity entity = find_player(world, player); world.alive(entity)) world.destroy(entity);
  world.resource<Roster>().players.erase(player);
  note_player_change(world);
}

struct EventApplier {
  ecs::World& world;
  TimePoint now;

  // In a crowd, comings and goings would drown the chat.
  [[nodiscard]] bool in_crowd() const { return world.count<proto::PlayerInfo>() > proto::crowd_size; }

  void operator()(const proto::Joined& joined) const {
    const bool is_new = !world.alive(find_player(world, joined.player.id));
    seat_player(world, joined.player);
    if (is_new && !in_crowd()) add_to_log(world, joined, joined.player.name);
  }

  void operator()(const proto::Left& left) const {
    if (!world.alive(find_player(world, left.player))) return;
    if (!in_crowd()) add_to_log(world, left, player_name(world, left.player));
    unseat_player(world, left.player);
  }

  // Whoever is sent out goes now, so that the `left` which follows tells nothing.
  void operator()(const proto::Moderated& news) const {
    using Action = proto::ModerationAction;
    if (news.action == Action::unknown) return;
    if (news.action == Action::banned || news.action == Action::forgotten) {
      std::erase_if(world.resource<Log>().entries, [&](const LogEntry& entry) {
        const auto* line = std::get_if<proto::ChatLine>(&entry.event);
        return line && line->player == news.player;
      });
    }
    if (news.action == Action::banned || news.action == Action::kicked) unseat_player(world, news.player);
    add_to_log(world, news, news.name);
  }

  void operator()(const proto::Coverage& coverage) const { add_to_log(world, coverage, ""); }

  void operator()(const proto::MineHit& hit) const {
    add_to_log(world, hit, player_name(world, hit.player));
    freeze_player(world, hit, now);
  }

  void operator()(const proto::Freed& freed) const {
    if (const ecs::Entity entity = find_player(world, freed.player); world.find<Frozen>(entity))
      world.remove<Frozen>(entity);
    note_player_change(world);
  }

  // Each player has one marker, the latest.
  void operator()(const proto::MarkerPlaced& placed) const {
    world.destroy_if<Marker>([&](const Marker& marker) { return marker.player == placed.player; });
    world.create(Marker{placed.player, placed.tile},
                 Lifetime{now, now + std::chrono::milliseconds(proto::marker_lifetime_ms)});
    world.resource<Revisions>().advance(&Revisions::marks);
  }

  void operator()(const proto::HintGiven& hint) const {
    world.resource<Game>().hint = hint;
    world.resource<Revisions>().advance(&Revisions::marks);
  }

  void operator()(const proto::TeammateHint& /*hint*/) const {}
  void operator()(const proto::SectorCleared& /*cleared*/) const {}
  void operator()(const proto::SiteReached& reached) const {
    add_to_log(world, reached, player_name(world, reached.player));
  }
  void operator()(const proto::Landing& landing) const { add_to_log(world, landing, ""); }

  void operator()(const proto::ChatLine& line) const { add_to_log(world, line, line.name); }
  // It is for the one who hit the mine, and so stays out of the room's log.
  void operator()(const proto::Verdict& /*verdict*/) const {}

  // Each reconnection brings the message of the day again.
  void operator()(const proto::Notice& notice) const {
    const auto& entries = world.resource<Log>().entries;
    const auto is_same = [&](const LogEntry& entry) { return entry.event == proto::Event(notice); };
    if (notice.text != world.resource<Membership>().server.motd ||
        std::none_of(entries.begin(), entries.end(), is_same))
      add_to_log(world, notice, "");
  }
};

}  // namespace

ecs::Entity find_player(const ecs::World& world, PlayerId player) {
  const auto& players = world.resource<Roster>().players;
  const auto found = players.find(player);
  return found == players.end() ? ecs::Entity{} : found->second;
}

std::string player_name(const ecs::World& world, PlayerId player) {
  if (const auto* info = world.find<proto::PlayerInfo>(find_player(world, player))) return info->name;
  for (const proto::Score& score : world.resource<Standings>().scores) {
    if (score.player == player) return score.name;
  }
  return {};
}

// Someone who has left may be on no scoreboard, and a replay holds no colours.
int color_index(const ecs::World& world, PlayerId player) {
  const auto& colors = world.resource<Roster>().colors;
  if (const auto found = colors.find(player); found != colors.end()) return found->second;
  return player == nobody ? 0 : static_cast<int>((player - 1) % proto::player_colors);
}

void apply_scores(ecs::World& world, std::vector<proto::Score> scores) {
  for (const proto::Score& score : scores) note_color(world, score.player, score.color);
  world.resource<Standings>().scores = std::move(scores);
}

void freeze_player(ecs::World& world, const proto::MineHit& hit, TimePoint now) {
  using std::chrono::milliseconds;
  const ecs::Entity entity = find_player(world, hit.player);
  const proto::GameInfo& game = world.resource<Game>().info;
  if (hit.frozen_ms <= 0 || !world.alive(entity) || is_over(game.phase)) return;
  // Of a chord's mines, the first is where help counts.
  if (const auto* already = world.find<Frozen>(entity);
      already && already->help_from < already->until && already->until > now + milliseconds(hit.frozen_ms / 2))
    return;
  const bool helpable = hit.help_in_ms && game.size().contains(hit.tile);
  world.set(entity, Frozen{now + milliseconds(hit.frozen_ms), hit.tile,
                           helpable ? now + milliseconds(*hit.help_in_ms) : TimePoint::max()});
  note_player_change(world);
}

void seat_players(ecs::World& world, std::span<const proto::PlayerInfo> players) {
  world.destroy_all<proto::PlayerInfo>();
  world.resource<Roster>().players.clear();
  for (const proto::PlayerInfo& player : players) seat_player(world, player);
}

void catch_up_chat(ecs::World& world, std::span<const proto::ChatLine> lines) {
  std::vector<proto::ChatLine> known;
  for (const LogEntry& entry : world.resource<Log>().entries) {
    // A ban may have taken a speaker's lines away meanwhile.
    const auto* line = std::get_if<proto::ChatLine>(&entry.event);
    if (line && std::any_of(lines.begin(), lines.end(), [&](const auto& kept) { return kept.player == line->player; }))
      known.push_back(*line);
  }
  // The longest start of `lines` that ends as the log does.
  auto seen = lines.end();
  while (seen != lines.begin()) {
    const auto shared = std::min(seen - lines.begin(), std::ssize(known));
    if (shared > 0 && std::equal(seen - shared, seen, known.end() - shared)) break;
    --seen;
  }
  for (; seen != lines.end(); ++seen) add_to_log(world, *seen, seen->name);
}

void apply_events(ecs::World& world, std::span<const proto::Event> events, TimePoint now) {
  for (const proto::Event& event : events) std::visit(EventApplier{world, now}, event);
}

void apply_cursors(ecs::World& world, std::span<const PlayerTile> cursors) {
  for (const auto& [player, tile] : cursors) {
    const ecs::Entity entity = find_player(world, player);
    if (!world.alive(entity)) continue;
    auto* cursor = world.find<Cursor>(entity);
    if (cursor && world.resource<Animation>() == Animation::on) {
      cursor->tile = tile;
    } else {
      world.set(entity, Cursor{tile, static_cast<double>(tile.x), static_cast<double>(tile.y)});
    }
  }
  if (!cursors.empty()) world.resource<Revisions>().advance(&Revisions::marks);
}

void forget_far_cursors(ecs::World& world, TileRect view) {
  if (view.empty() || world.count<proto::PlayerInfo>() <= proto::crowd_size) return;
  world.remove_if<Cursor>([view](const Cursor& cursor) { return !view.contains(cursor.tile); });
  world.resource<Revisions>().advance(&Revisions::marks);
}

bool glide_cursors(ecs::World& world, Clock::duration elapsed) {
  constexpr double time_constant = 0.05;
  constexpr double close_enough = 0.02;
  const double kept = std::exp(-std::chrono::duration<double>(elapsed).count() / time_constant);
  bool moved = false;
  world.each<Cursor>([&](ecs::Entity, Cursor& cursor) {
    const double dx = cursor.x - cursor.tile.x;
    const double dy = cursor.y - cursor.tile.y;
    if (dx == 0 && dy == 0) return;
    const double share = std::hypot(dx, dy) * kept < close_enough ? 0 : kept;
    cursor.x = cursor.tile.x + dx * share;
    cursor.y = cursor.tile.y + dy * share;
    moved = true;
  });
  if (moved) world.resource<Revisions>().advance(&Revisions::marks);
  return moved;
}

void thaw_players(ecs::World& world, TimePoint now) {
  world.each<Frozen>([&](ecs::Entity, Frozen& frozen) {
    if (frozen.help_from <= now && !std::exchange(frozen.needs_help, true)) note_player_change(world);
  });
  const std::size_t before = world.count<Frozen>();
  world.remove_if<Frozen>([now](const Frozen& frozen) { return frozen.until <= now; });
  if (world.count<Frozen>() != before) note_player_change(world);
}

}  // namespace isosweep::world
