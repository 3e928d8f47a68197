#include "server/journal/summariser.hpp"

#include "server/store/summary_records.hpp"

namespace isosweep::server {
namespace {

constexpr std::chrono::milliseconds pause_in_play{100};
// Without a pause. After a crash, waking reads the chunks that changed in about this time.
constexpr std::chrono::seconds time_between_passes{10};
// About half a millisecond on the room's thread, and as much on the store's.
constexpr std::size_t columns_saved_at_once = 4;

core::ColumnSummary summarise_column(game::PublicView view, int x) {
  core::ColumnSummary column;
  for (int y = 0; y < chunks_across(view.rules().size.height); ++y) {
    if (const auto* summary = view.unread({x, y})) {
      column.emplace_back(y, *summary);
    } else if (const auto* tiles = view.played_tiles({x, y})) {
      column.emplace_back(y, game::summarise(*tiles));
    }
  }
  return column;
}

}  // namespace

Summariser::Summariser(StoreTasks& tasks) : tasks_(tasks), alarm_(tasks, [this] { work_if_paused(); }) {}

void Summariser::watch(store::GameKey game, game::PublicView view) {
  game_ = game;
  view_ = view;
  stale_.clear();
  next_column_.reset();
  stepped_at_ = passed_at_ = tasks_.loop().now();
  for_each_chunk(view.rules().size.rect(), [&](ChunkPos chunk) {
    if (!view.unread(chunk) && view.played_tiles(chunk)) stale_.insert(chunk);
  });
  if (has_work()) alarm_.set(stepped_at_ + pause_in_play);
}

void Summariser::follow(const game::Changes& changes) {
  for (const game::ChunkChange& chunk : changes.chunks) stale_.insert(chunk.position);
  if (!has_work()) return;
  stepped_at_ = tasks_.loop().now();
  if (next_column_ || stepped_at_ >= passed_at_ + time_between_passes) save_next_columns();
  alarm_.set(stepped_at_ + pause_in_play);
}

bool Summariser::has_work() const {
  return next_column_ || (std::ssize(stale_) > store::most_unsummarised_chunks && view_->status().opening);
}

void Summariser::work_if_paused() {
  if (!has_work()) return;
  if (tasks_.loop().now() < stepped_at_ + pause_in_play) return alarm_.set(stepped_at_ + pause_in_play);
  save_next_columns();
}

void Summariser::save_next_columns() {
  if (saving_) return;
  std::map<int, core::ColumnSummary> columns;
  const int first = next_column_.value_or(0);
  int end = first;
  for (auto next = stale_.lower_bound({end, 0}); next != stale_.end() && columns.size() < columns_saved_at_once;
       next = stale_.lower_bound({end, 0})) {
    columns[next->x] = summarise_column(*view_, next->x);
    end = next->x + 1;
  }
  const store::GameKey key = game_;
  const auto job = [key, size = view_->rules().size, steps = view_->status().steps,
                    columns = std::move(columns)](store::Database& database) {
    return store::save_summaries(database, key, size, steps, columns);
  };
  // Results come in the order of the writes, so none of these columns has changed if they were saved. If they were not,
  // the next step leads to another try.
  tasks_.save(job, [this, key, first, end](std::optional<bool> saved) {
    saving_ = false;
    if (key == game_) {
      if (!saved.value_or(false)) return;
      const auto rest = stale_.erase(stale_.lower_bound({first, 0}), stale_.lower_bound({end, 0}));
      next_column_ = rest == stale_.end() ? std::nullopt : std::optional(end);
      passed_at_ = tasks_.loop().now();
    }
    work_if_paused();
  });
  saving_ = true;
}

}  // namespace isosweep::server
