#include "server/match/layout_job.hpp"

#include "common/board/difficulty.hpp"
#include "common/generator/generate.hpp"
#include "server/runtime/refusals.hpp"

namespace isosweep::server {
namespace {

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

LayoutOutcome make_layout(store::Store& store, store::GameKey key, const solver::BoardRequest& request,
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

LayoutJob::LayoutJob(Tasks& tasks, WorkerPool& workers, store::Store& store, std::chrono::seconds allowed,
                     const LayoutOrder& order) {
  const std::stop_token stop = stop_.get_token();
  const Rules& rules = order.rules;
  const solver::BoardRequest request{rules.size,     rules.mines,           order.start,
                                     rules.no_guess, solver::random_seed(), rules.logic};
  const solver::GenerationControl control{stop, std::chrono::steady_clock::now() + allowed,
                                          tasks.channel<int>([stop, progress = order.progress](int percent) {
                                            if (!stop.stop_requested()) progress(percent);
                                          })};
  const auto finish = [stop, in_turn = order.in_turn, done = order.done](const LayoutOutcome& outcome) {
    if (stop.stop_requested()) return;
    in_turn([stop, done, outcome] {
      if (!stop.stop_requested()) done(outcome);
    });
  };
  const auto job = [&store, key = order.game, request, control] { return make_layout(store, key, request, control); };
  tasks.work(workers, {order.address, stop}, job, finish, finish);
}

}  // namespace isosweep::server
