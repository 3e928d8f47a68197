#include "client/local/local_layouts.hpp"

#include "core/runtime/limits.hpp"

namespace isosweep::local {
namespace {

constexpr std::chrono::milliseconds time_on_the_window{30};
constexpr std::chrono::seconds time_for_a_board_up_front{180};

}  // namespace

void LocalLayouts::make(core::Tasks& tasks, core::LayoutOrder order) {
  order.board.seed = solver::random_seed();
  const auto began = std::chrono::steady_clock::now();
  const auto deadline = began + (order.up_front ? time_for_a_board_up_front : core::first_reveal_deadline);
  const auto start = [&](const std::function<void(core::LayoutOutcome)>& deliver) {
    if (!background_ || !order.up_front) {
      const solver::GenerationControl at_once{.deadline = background_ ? began + time_on_the_window : deadline};
      Generated generated = solver::generate(order.board, at_once);
      if (!background_ || generated.index() == 0 || std::chrono::steady_clock::now() < at_once.deadline)
        return deliver(core::layout_outcome_of(std::move(generated)));
    }
    background_(order.board, {order.requester.cancelled, deadline, tasks.channel<int>(order.progress)},
                [deliver](Generated made) { deliver(core::layout_outcome_of(std::move(made))); });
  };
  tasks.await<core::LayoutOutcome>(start, order.done);
}

}  // namespace isosweep::local
