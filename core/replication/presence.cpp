#include "core/replication/presence.hpp"

#include <unordered_set>
#include <utility>

namespace isosweep::core {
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

void EventBoard::post(const proto::Event& event, std::optional<PlayerTile> place,
                      std::optional<std::int64_t> audience) {
  entries_.push_back({proto::Encoded<proto::Event>(event, proto::Encoding::json), place, audience, chatter_of(event)});
}

void EventBoard::deliver(Subscriber& client, bool crowd) const {
  const TileRect near = surroundings(client);
  for (std::size_t index = std::exchange(client.feed.events_to_skip, 0); index < entries_.size(); ++index) {
    const auto& [event, place, audience, author] = entries_[index];
    if (audience && *audience != client.seat.audience) continue;
    const bool far_behind = client.feed.behind && client.feed.events.bytes().size() > max_owed_chatter_bytes;
    if (far_behind && author && author != client.info.id) continue;
    if (!crowd || !place || place->player == client.info.id || near.contains(place->tile))
      client.feed.events.add(event);
  }
}

CursorRound::CursorList::CursorList(std::vector<ShownCursor> cursors)
    : entries(std::move(cursors)), places(entries.size()) {
  for (std::size_t index = 0; index < entries.size(); ++index) {
    places.add(index, chunk_of(entries[index].cursor.tile));
    places.add(index, chunk_of(entries[index].before));
  }
}

void CursorRound::CursorList::add_to(proto::EncodedUpdate& update, proto::Encoding encoding,
                                     const std::vector<std::size_t>& chosen) {
  const EncodedCursors& all = encoded.get(encoding, [&] {
    EncodedCursors made;
    made.offsets.reserve(entries.size() + 1);
    for (const ShownCursor& entry : entries) {
      made.items.add(entry.cursor, encoding);
      made.offsets.push_back(made.items.bytes().size());
    }
    return made;
  });
  // Neighbours in the list are copied together.
  for (std::size_t first = 0, last = 0; first < chosen.size(); first = ++last) {
    while (last + 1 < chosen.size() && chosen[last + 1] == chosen[last] + 1) ++last;
    update.cursors.add(all.items, all.offsets[chosen[first]], all.offsets[chosen[last] + 1]);
  }
}

CursorRound::CursorRound(const Subscribers& subscribers, std::size_t turn)
    : subscribers_(subscribers), turn_(turn), moved_(take_moved(subscribers)) {
  chosen_.reserve(moved_.entries.size());
}

std::vector<CursorRound::ShownCursor> CursorRound::take_moved(const Subscribers& subscribers) {
  std::vector<ShownCursor> moved;
  moved.reserve(subscribers.size());
  for (const auto& client : subscribers) {
    if (!client->cursor || client->cursor == client->announced_cursor) continue;
    moved.push_back({{client->info.id, *client->cursor},
                     client->announced_cursor.value_or(*client->cursor),
                     client->seat.audience});
    client->announced_cursor = client->cursor;
  }
  return moved;
}

CursorRound::CursorList& CursorRound::all() {
  if (all_) return *all_;
  std::vector<ShownCursor> cursors = moved_.entries;
  // Those that moved are in the subscribers' order.
  auto next_moved = moved_.entries.begin();
  for (const auto& other : subscribers_) {
    if (next_moved != moved_.entries.end() && next_moved->cursor.player == other->info.id) {
      ++next_moved;
    } else if (other->cursor) {
      cursors.push_back({{other->info.id, *other->cursor}, *other->cursor, other->seat.audience});
    }
  }
  return all_.emplace(std::move(cursors));
}

void CursorRound::deliver(Subscriber& client, bool crowd, proto::EncodedUpdate& update) {
  CursorList& list = std::exchange(client.feed.needs_all_cursors, false) ? all() : moved_;
  const auto concerns_client = [id = client.info.id, audience = client.seat.audience](const ShownCursor& entry) {
    return entry.cursor.player != id && entry.audience == audience;
  };
  const PlayerId followed = client.feed.followed;
  const TileRect near = crowd ? surroundings(client) : TileRect{0, 0, max_board_side, max_board_side};
  chosen_.clear();
  list.places.for_each_near(near, [&](std::size_t index) {
    const ShownCursor& entry = list.entries[index];
    // A cursor that has just left the view is sent once more, so that it does not seem to stay.
    const bool is_near = near.contains(entry.cursor.tile) || near.contains(entry.before);
    if (is_near && concerns_client(entry) && entry.cursor.player != followed) chosen_.push_back(index);
  });
  if (chosen_.size() > max_cursors_per_update) {
    const auto first = static_cast<std::ptrdiff_t>(turn_ * max_cursors_per_update % chosen_.size());
    std::rotate(chosen_.begin(), chosen_.begin() + first, chosen_.end());
    chosen_.resize(max_cursors_per_update);
  }
  for (std::size_t index = 0; followed != nobody && index < list.entries.size(); ++index) {
    if (list.entries[index].cursor.player == followed && concerns_client(list.entries[index])) chosen_.push_back(index);
  }
  if (!chosen_.empty()) list.add_to(update, client.encoding, chosen_);
}

ScoreRows::ScoreRows(std::vector<proto::Score> scores, const Subscribers& subscribers) {
  if (scores.size() <= proto::max_scoreboard_rows) {
    leaders_ = std::move(scores);
    return;
  }
  std::unordered_set<PlayerId> present;
  for (const auto& client : subscribers) present.insert(client->info.id);
  const auto is_present = [&](const proto::Score& score) { return present.contains(score.player); };
  std::size_t places_for_present = std::min(
      static_cast<std::size_t>(std::count_if(scores.begin(), scores.end(), is_present)), proto::max_scoreboard_rows);
  std::size_t places_for_absent = proto::max_scoreboard_rows - places_for_present;
  for (proto::Score& score : scores) {
    const bool here = is_present(score);
    if (std::size_t& places = here ? places_for_present : places_for_absent; places > 0) {
      --places;
      leaders_.push_back(std::move(score));
    } else if (here) {
      const PlayerId player = score.player;
      others_.emplace(player, std::move(score));
    }
  }
}

proto::Encoded<proto::Score> ScoreRows::rows_for(const Subscriber& client) {
  auto rows = encoded_leaders_.get(client.encoding, [&] {
    proto::Encoded<proto::Score> encoded;
    for (const proto::Score& score : leaders_) encoded.add(score, client.encoding);
    return encoded;
  });
  if (const auto own = others_.find(client.info.id); own != others_.end()) rows.add(own->second, client.encoding);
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

}  // namespace isosweep::core
