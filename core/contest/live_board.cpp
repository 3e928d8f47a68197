#include "core/contest/live_board.hpp"

#include <utility>

#include "core/runtime/limits.hpp"

namespace isosweep::core {
namespace {

// Their entity, their row of the team and of the scoreboard, and their name in each.
constexpr std::size_t bytes_per_team_member = 1024;
// Its state in the chunk, and its place in the map of sectors.
constexpr std::size_t bytes_per_sector = sizeof(game::Sector) + 32;
constexpr std::size_t most_hints_remembered = 256;

std::size_t owner_bytes_of(std::size_t owners, std::size_t sectors) {
  return owners * sizeof(PlayerTile) + sectors * bytes_per_sector;
}

std::size_t owner_bytes_of(const game::ChunkTiles* tiles) {
  return tiles ? owner_bytes_of(tiles->owners.capacity(), tiles->sectors.size()) : 0;
}

}  // namespace

std::size_t least_board_memory(BoardSize size) {
  const auto chunks =
      static_cast<std::size_t>(chunks_across(size.width)) * static_cast<std::size_t>(chunks_across(size.height));
  return chunks * chunk_tiles * board_bytes_per_tile;
}

std::optional<proto::Error> refusal_in(const BoardStep& step, const Rules& rules, std::size_t move) {
  const game::Changes& changes = step.changes;
  if (std::binary_search(changes.frozen_commands.begin(), changes.frozen_commands.end(), move)) {
    return proto::Error{proto::ErrorCode::frozen,
                        rules.traits().can_lose
                            ? "You hit a mine, and cannot move for a few seconds."
                            : "You, or someone at your address, hit a mine. Wait for the freeze to end."};
  }
  if (std::binary_search(changes.out_of_reach.begin(), changes.out_of_reach.end(), move)) {
    return proto::Error{proto::ErrorCode::out_of_reach,
                        "In an expedition, only tiles that touch a revealed number can be opened or flagged."};
  }
  return std::nullopt;
}

LiveBoard::LiveBoard(GameRecord record, std::unique_ptr<Reservation> memory)
    : team_number_(record.team_number),
      game_(record.rules, std::move(record.layout), std::move(record.snapshot), std::move(record.stored)),
      shown_(record.id, game_.view()),
      team_(std::move(record.team)),
      start_(record.start),
      bbbv_(record.bbbv),
      dirty_(std::move(record.dirty)),
      recent_hints_(std::move(record.recent_hints)),
      memory_(memory ? std::move(memory) : std::make_unique<Reservation>()) {
  for (const auto& [id, player] : team_) shown_.players[id] = {.id = id, .name = player.name, .bot = player.bot};
  for (const auto& [id, color] : record.colors) shown_.players[id].color = color;
  shown_.practice = record.practice;
  shown_.asked_by = record.asked_by;
  // An unread chunk counts as it will once read, because nothing may refuse a look at it.
  for_each_chunk(rules().size.rect(), [this](ChunkPos chunk) {
    const game::ChunkSummary* unread = shown_.view.unread(chunk);
    owner_bytes_ += unread ? owner_bytes_of(unread->owners, unread->sectors.size())
                           : owner_bytes_of(shown_.view.played_tiles(chunk));
  });
  count_memory();
}

// Tiles, mines, summaries and the overview take five eighths of the least that a board counts.
void LiveBoard::count_memory() {
  const std::size_t least = least_board_memory(rules().size);
  memory_->resize(std::max(least, least / 8 * 5 + owner_bytes_ + team_.size() * bytes_per_team_member));
}

bool LiveBoard::has_outgrown_its_memory() const {
  return memory_->amount() > least_board_memory(rules().size) && !memory_->may_grow();
}

std::optional<TilePos> LiveBoard::opening_owed() const {
  if (status().phase == Phase::generating) return TilePos{rules().size.width / 2, rules().size.height / 2};
  return status().opening ? std::nullopt : start_;
}

bool LiveBoard::has_counted_hint(PlayerTile hint) const {
  return std::find(recent_hints_.begin(), recent_hints_.end(), hint) != recent_hints_.end();
}

BoardStep LiveBoard::draft(const std::vector<QueuedMove>& moves, const MadeLayout& made, game::TimePoint time,
                           std::chrono::seconds freeze) {
  BoardStep drafted{.team = team_number_};
  if (!is_over(status().phase)) {
    game::Step step{.time = time, .freeze = freeze};
    for (const QueuedMove& move : moves) step.commands.push_back(move.command);
    drafted.changes = game_.draft(step, made.layout);
    const game::Changes& changes = drafted.changes;
    if (!changes.chunks.empty() || !changes.players.empty() || changes.island || changes.table || flooding() ||
        changes.status.phase != status().phase) {
      drafted.step = std::move(step);
    }
  }
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (!refusal_in(drafted, rules(), index)) drafted.seqs.raise(moves[index].player.id, moves[index].seq);
  }
  if (drafted.step && needs_checkpoint(drafted.changes, moves)) {
    DirtyState dirty = dirty_;
    dirty.add(drafted.changes, drafted.seqs);
    Team team = team_after(dirty.changes, moves);
    drafted.checkpoint = Checkpoint{std::move(dirty.changes), std::move(team), std::move(dirty.seqs)};
  }
  return drafted;
}

// Besides bounding the work to replay: the log holds no names, and lists of games go by their phases and hints.
bool LiveBoard::needs_checkpoint(const game::Changes& changes, const std::vector<QueuedMove>& moves) const {
  const auto is_in_team = [this](const game::Player& player) { return team_.contains(player.id); };
  const auto changes_entry = [this](const QueuedMove& move) {
    const auto known = team_.find(move.player.id);
    return known != team_.end() && (known->second.name != move.player.name || (move.player.bot && !known->second.bot));
  };
  return !dirty_.has_room_for_a_step(rules().size) || status().phase != Phase::playing ||
         changes.status.phase != Phase::playing || changes.status.hints != status().hints ||
         !std::all_of(changes.players.begin(), changes.players.end(), is_in_team) ||
         std::any_of(moves.begin(), moves.end(), changes_entry);
}

void LiveBoard::add_checkpoint(Draft& draft) const {
  if (dirty_.steps == 0) return;
  draft.boards.push_back(
      {.team = team_number_, .checkpoint = Checkpoint{dirty_.changes, team_after(dirty_.changes, {}), dirty_.seqs}});
}

// One who has played as a bot stays one.
Team LiveBoard::team_after(const game::Changes& changes, const std::vector<QueuedMove>& moves) const {
  Team team = is_over(changes.status.phase) ? team_ : Team();
  for (const game::Player& player : changes.players) {
    const auto known = team_.find(player.id);
    team[player.id] = known == team_.end() ? game::ReplayPlayer{} : known->second;
  }
  for (const QueuedMove& move : moves) {
    if (const auto entry = team.find(move.player.id); entry != team.end()) {
      entry->second = {move.player.id, move.player.name, move.player.bot || entry->second.bot};
    }
  }
  return team;
}

void LiveBoard::commit(const BoardStep& step, const std::vector<QueuedMove>& moves, int new_bbbv) {
  if (!step.step) return roll_back();
  for (const game::ChunkChange& chunk : step.changes.chunks) {
    owner_bytes_ =
        owner_bytes_ + owner_bytes_of(chunk.tiles.get()) - owner_bytes_of(shown_.view.played_tiles(chunk.position));
  }
  game_.commit();
  if (new_bbbv > 0) bbbv_ = new_bbbv;
  shown_.progress = 0;
  if (step.checkpoint) {
    dirty_ = {};
    for (const auto& [id, player] : step.checkpoint->team) team_[id] = player;
  } else {
    dirty_.add(step.changes, step.seqs);
  }
  count_memory();
  for (const QueuedMove& move : moves) {
    if (step.checkpoint && step.checkpoint->team.contains(move.player.id))
      shown_.players.try_emplace(move.player.id, move.player);
    if (move.is_hint()) recent_hints_.push_back({move.player.id, move.command.tile});
  }
  if (recent_hints_.size() > most_hints_remembered) {
    recent_hints_.erase(recent_hints_.begin(), recent_hints_.end() - most_hints_remembered);
  }
}

void LiveBoard::anonymise(PlayerId player) {
  const auto entry = team_.find(player);
  if (entry == team_.end()) return;
  const std::string name = std::exchange(entry->second.name, anonymous_name);
  shown_.players[player].name = anonymous_name;
  if (!shown_.result) return;
  proto::Result result = *shown_.result;
  for (proto::Score& score : result.scores) {
    if (score.player == player) score.name = anonymous_name;
  }
  for (proto::BestTime& time : result.best_times) time.team = without_name(time.team, name);
  shown_.result = std::make_shared<const proto::Result>(std::move(result));
}

void LiveBoard::erase_texts(PlayerId player) {
  game_.erase_texts(player);
  if (dirty_.changes.island) dirty_.changes.island = shown_.view.island();
  if (!shown_.result) return;
  proto::Result result = *shown_.result;
  result.monuments = shown_.island().monuments();
  shown_.result = std::make_shared<const proto::Result>(std::move(result));
}

proto::Result LiveBoard::result() const {
  const game::Outcome outcome = game::outcome_of(status());
  return {.game = shown_.id,
          .won = outcome.won,
          .elapsed_ms = outcome.elapsed.count(),
          .bbbv = bbbv_,
          .revealed = outcome.revealed,
          .hints = status().hints,
          .team_size = static_cast<int>(team_.size()),
          .scores = shown_.scores(),
          .shown = shown_.view.table()->shown};
}

}  // namespace isosweep::core
