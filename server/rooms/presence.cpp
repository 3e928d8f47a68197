#include "server/rooms/presence.hpp"

#include <unordered_set>
#include <utility>

namespace isosweep::rooms {
namespace {

constexpr int nearby_tiles = 8;

TileRect surroundings(const Member& member) {
  const TileRect view = member.feed.tiles.wanted();
  return view.empty() ? view : view.grown(nearby_tiles);
}

}  // namespace

void EventBoard::post(const proto::Event& event, std::optional<PlayerTile> place) {
  entries_.push_back({proto::Encoded<proto::Event>(event), place});
}

void EventBoard::deliver(Member& member, bool crowd) const {
  const TileRect near = surroundings(member);
  for (std::size_t index = std::exchange(member.feed.events_to_skip, 0); index < entries_.size(); ++index) {
    const auto& [event, place] = entries_[index];
    if (!crowd || !place || place->player == member.info.id || near.contains(place->tile))
      member.feed.events.add(event);
  }
}

CursorRound::CursorRound(const Roster& roster, std::size_t turn) : roster_(roster), turn_(turn) {
  for (const auto& member : roster.members()) {
    if (!member->cursor || member->cursor == member->announced_cursor) continue;
    const PlayerTile cursor{member->info.id, *member->cursor};
    moved_.push_back({cursor, member->announced_cursor.value_or(cursor.tile), proto::Encoded<PlayerTile>(cursor)});
    member->announced_cursor = member->cursor;
  }
}

void CursorRound::deliver(Member& member, bool crowd, proto::EncodedUpdate& update) {
  const bool wants_all = std::exchange(member.feed.needs_all_cursors, false);
  if (wants_all && !all_) {
    all_ = moved_;
    for (const auto& other : roster_.members()) {
      const auto is_theirs = [&](const Entry& entry) { return entry.cursor.player == other->info.id; };
      if (!other->cursor || std::any_of(moved_.begin(), moved_.end(), is_theirs)) continue;
      const PlayerTile cursor{other->info.id, *other->cursor};
      all_->push_back({cursor, cursor.tile, proto::Encoded<PlayerTile>(cursor)});
    }
  }
  const std::vector<Entry>& entries = wants_all ? *all_ : moved_;
  if (entries.empty()) return;

  const TileRect near = surroundings(member);
  std::size_t sent = 0;
  std::size_t index = turn_ * max_cursors_per_update % entries.size();
  for (std::size_t left = entries.size(); left > 0; --left, index = index + 1 == entries.size() ? 0 : index + 1) {
    const Entry& entry = entries[index];
    // A cursor that has just left the view is sent once more, so that it does not seem to stay.
    const bool is_near = !crowd || near.contains(entry.cursor.tile) || near.contains(entry.before);
    const bool wanted = (is_near && sent < max_cursors_per_update) || entry.cursor.player == member.feed.followed;
    if (!wanted || entry.cursor.player == member.info.id) continue;
    update.cursors.add(entry.encoded);
    ++sent;
  }
}

Scoreboard::Scoreboard(std::vector<proto::Score> scores, const Roster& roster) {
  std::unordered_set<PlayerId> present;
  for (const auto& member : roster.members()) present.insert(member->info.id);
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

proto::Encoded<proto::Score> Scoreboard::rows_for(PlayerId player) const {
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

}  // namespace isosweep::rooms
