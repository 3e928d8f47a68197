#include "server/replication/presence.hpp"

#include <unordered_set>
#include <utility>

namespace isosweep::server {
namespace {

constexpr int nearby_tiles = 8;

TileRect surroundings(const Subscriber& client) {
  const TileRect view = client.feed.tiles.wanted();
  return view.empty() ? view : view.grown(nearby_tiles);
}

std::optional<PlayerId> chatter_of(const proto::Event& event) {
  if (const auto* hit = std::get_if<proto::MineHit>(&event)) return hit->player;
  const bool is_chatter = std::holds_alternative<proto::ChatLine>(event) ||
                          std::holds_alternative<proto::MarkerPlaced>(event) ||
                          std::holds_alternative<proto::Verdict>(event);
  return is_chatter ? std::optional(nobody) : std::nullopt;
}

}  // namespace

void EventBoard::post(const proto::Event& event, std::optional<PlayerTile> place, std::optional<std::int64_t> circle) {
  entries_.push_back({proto::Encoded<proto::Event>(event), place, circle, chatter_of(event)});
}

void EventBoard::deliver(Subscriber& client, bool crowd) const {
  const TileRect near = surroundings(client);
  for (std::size_t index = std::exchange(client.feed.events_to_skip, 0); index < entries_.size(); ++index) {
    const auto& [event, place, circle, author] = entries_[index];
    if (circle && *circle != client.seat.circle) continue;
    const bool far_behind = client.feed.behind && client.feed.events.text().size() > max_owed_chatter_bytes;
    if (far_behind && author && author != client.info.id) continue;
    if (!crowd || !place || place->player == client.info.id || near.contains(place->tile))
      client.feed.events.add(event);
  }
}

CursorRound::CursorRound(const Subscribers& subscribers, std::size_t turn) : subscribers_(subscribers), turn_(turn) {
  for (const auto& client : subscribers) {
    if (!client->cursor || client->cursor == client->announced_cursor) continue;
    const PlayerTile cursor{client->info.id, *client->cursor};
    moved_.push_back({cursor, client->announced_cursor.value_or(cursor.tile), client->seat.circle,
                      proto::Encoded<PlayerTile>(cursor)});
    client->announced_cursor = client->cursor;
  }
}

void CursorRound::deliver(Subscriber& client, bool crowd, proto::EncodedUpdate& update) {
  const bool wants_all = std::exchange(client.feed.needs_all_cursors, false);
  if (wants_all && !all_) {
    all_ = moved_;
    for (const auto& other : subscribers_) {
      const auto is_theirs = [&](const EncodedCursor& entry) { return entry.cursor.player == other->info.id; };
      if (!other->cursor || std::any_of(moved_.begin(), moved_.end(), is_theirs)) continue;
      const PlayerTile cursor{other->info.id, *other->cursor};
      all_->push_back({cursor, cursor.tile, other->seat.circle, proto::Encoded<PlayerTile>(cursor)});
    }
  }
  const std::vector<EncodedCursor>& entries = wants_all ? *all_ : moved_;
  if (entries.empty()) return;

  const TileRect near = surroundings(client);
  std::size_t sent = 0;
  std::size_t index = turn_ * max_cursors_per_update % entries.size();
  for (std::size_t left = entries.size(); left > 0; --left, index = index + 1 == entries.size() ? 0 : index + 1) {
    const EncodedCursor& entry = entries[index];
    // A cursor that has just left the view is sent once more, so that it does not seem to stay.
    const bool is_near = !crowd || near.contains(entry.cursor.tile) || near.contains(entry.before);
    const bool wanted = (is_near && sent < max_cursors_per_update) || entry.cursor.player == client.feed.followed;
    if (!wanted || entry.cursor.player == client.info.id || entry.circle != client.seat.circle) continue;
    update.cursors.add(entry.encoded);
    ++sent;
  }
}

ScoreRows::ScoreRows(std::vector<proto::Score> scores, const Subscribers& subscribers) {
  std::unordered_set<PlayerId> present;
  for (const auto& client : subscribers) present.insert(client->info.id);
  const auto is_present = [&](const proto::Score& score) { return present.contains(score.player); };
  std::size_t places_for_present = std::min(
      static_cast<std::size_t>(std::count_if(scores.begin(), scores.end(), is_present)), proto::max_scoreboard_rows);
  std::size_t places_for_absent = proto::max_scoreboard_rows - places_for_present;
  for (proto::Score& score : scores) {
    const PlayerId player = score.player;
    const bool here = is_present(score);
    if (std::size_t& places = here ? places_for_present : places_for_absent; places > 0) {
      --places;
      leaders_.add(score);
    } else if (here) {
      others_.emplace(player, std::move(score));
    }
  }
}

proto::Encoded<proto::Score> ScoreRows::rows_for(PlayerId player) const {
  auto rows = leaders_;
  if (const auto own = others_.find(player); own != others_.end()) rows.add(own->second);
  return rows;
}

proto::Result result_for(PlayerId player, const proto::Result& whole) {
  proto::Result result = whole;
  if (result.scores.size() > proto::max_scoreboard_rows) {
    const auto is_anothers = [player](const proto::Score& score) { return score.player != player; };
    result.scores.erase(
        std::remove_if(result.scores.begin() + proto::max_scoreboard_rows, result.scores.end(), is_anothers),
        result.scores.end());
  }
  return result;
}

}  // namespace isosweep::server
