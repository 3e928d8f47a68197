#include "server/rooms/layout_job.hpp"

#include "common/board/difficulty.hpp"
#include "common/solver/generate.hpp"
#include "server/rooms/refusals.hpp"

namespace isosweep::rooms {
namespace {

// A player is waiting for their first click, and so are the others' moves.
constexpr std::chrono::seconds first_reveal_deadline{10};
constexpr int most_tiles_for_quick_work = 256 * 256;

bool save_layout(store::Store& store, store::GameKey key, const MineLayout& layout, const std::stop_token& stop) {
  const auto bitmap = layout.bitmap();
  for (std::size_t piece = 0; piece * store::layout_piece_bytes < bitmap.size(); ++piece) {
    // Checked on the store's thread, so that no piece of a cancelled layout can land on top of its successor's.
    const auto save_piece = [&](store::Database& database) {
      if (!stop.stop_requested()) store::save_layout_piece(database, key, bitmap, piece);
    };
    if (!store.write_and_wait(save_piece)) return false;
  }
  return true;
}

LayoutJob::Outcome make_layout(store::Store& store, store::GameKey key, const solver::BoardRequest& request,
                               const solver::GenerationControl& control) {
  auto generated = solver::generate(request, control);
  if (auto* failure = std::get_if<solver::GenerationFailure>(&generated)) {
    return proto::Error{proto::ErrorCode::generation_failed, std::move(failure->message)};
  }
  auto layout = std::make_shared<const MineLayout>(std::get<MineLayout>(std::move(generated)));
  if (!save_layout(store, key, *layout, control.stop)) return refusals::storage_failed();
  return MadeLayout{layout, measure_difficulty(*layout).bbbv};
}

}  // namespace

LayoutJob::LayoutJob(Tasks& tasks, store::GameKey key, const Rules& rules, TilePos start,
                     const std::function<void(int)>& progress, const std::function<void(Outcome)>& done) {
  Services& services = tasks.services();
  const std::stop_token stop = stop_.get_token();
  std::chrono::seconds allowed(services.config.generation_seconds);
  if (rules.size.tiles() <= max_tiles_made_on_first_reveal) allowed = std::min(allowed, first_reveal_deadline);

  const solver::BoardRequest request{rules.size, rules.mines, start, rules.no_guess, solver::random_seed()};
  const solver::GenerationControl control{stop, std::chrono::steady_clock::now() + allowed,
                                          tasks.channel<int>([stop, progress](int percent) {
                                            if (!stop.stop_requested()) progress(percent);
                                          })};
  const auto finish = [stop, done](Outcome outcome) {
    if (!stop.stop_requested()) done(std::move(outcome));
  };
  Workers& workers = rules.size.tiles() <= most_tiles_for_quick_work ? services.quick_work : services.long_work;
  const auto job = [&store = services.store, key, request, control] {
    return make_layout(store, key, request, control);
  };
  tasks.work(workers, job, finish, finish);
}

}  // namespace isosweep::rooms
