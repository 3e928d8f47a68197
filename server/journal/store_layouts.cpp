#include "server/journal/store_layouts.hpp"

#include <openssl/rand.h>

#include "core/runtime/limits.hpp"

namespace isosweep::server {
namespace {

bool save_layout(store::Store& store, store::GameKey key, const MineLayout& layout,
                 const std::function<bool()>& cancelled) {
  const auto bitmap = layout.bitmap();
  for (std::size_t piece = 0; piece * store::layout_piece_bytes < bitmap.size(); ++piece) {
    // Checked on the store's thread, so that no piece of a cancelled layout can land on top of its successor's.
    const auto save_piece = [&](store::Database& database) {
      if (!cancelled()) store::save_layout_piece(database, key, bitmap, piece);
    };
    if (!store.write_and_wait(save_piece, store::Store::Kind::within_room)) return false;
  }
  return true;
}

}  // namespace

void StoreLayouts::make(core::Tasks& tasks, core::LayoutOrder order) {
  solver::Seed& seed = order.board.seed;
  if (RAND_bytes(seed.data(), static_cast<int>(seed.size())) != 1)
    throw std::runtime_error("The system has no source of random numbers.");
  std::chrono::seconds allowed(config_.generation_seconds);
  if (order.board.size.tiles() <= core::max_tiles_made_on_first_reveal)
    allowed = std::min(allowed, core::first_reveal_deadline);
  const solver::GenerationControl control{order.requester.cancelled, std::chrono::steady_clock::now() + allowed,
                                          tasks.channel<int>(order.progress)};
  const auto job = [&store = store_, key = store::game_key(room_, order.game), board = order.board,
                    control]() -> core::LayoutOutcome {
    core::LayoutOutcome outcome = core::layout_outcome_of(solver::generate(board, control));
    const auto* made = std::get_if<core::MadeLayout>(&outcome);
    if (made && !save_layout(store, key, *made->layout, control.cancelled)) return core::refusals::storage_failed();
    return outcome;
  };
  // A first click does not wait behind the boards that are made up front.
  tasks.work(order.up_front ? workers_.boards : workers_.openings, order.requester, job, order.done, order.done);
}

}  // namespace isosweep::server
