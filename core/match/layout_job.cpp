#include "core/match/layout_job.hpp"

#include "common/board/difficulty.hpp"

namespace isosweep::core {

LayoutOutcome layout_outcome_of(std::variant<MineLayout, solver::GenerationFailure> generated) {
  if (auto* failure = std::get_if<solver::GenerationFailure>(&generated)) {
    return proto::Error{proto::ErrorCode::generation_failed, std::move(failure->message)};
  }
  auto layout = std::make_shared<const MineLayout>(std::get<MineLayout>(std::move(generated)));
  return MadeLayout{layout, measure_difficulty(*layout).bbbv};
}

LayoutJob::LayoutJob(Tasks& tasks, LayoutMaker& maker, LayoutOrder order,
                     const std::function<void(std::function<void()>)>& in_turn) {
  const auto cancelled = [flag = cancelled_] { return flag->load(); };
  order.requester.cancelled = cancelled;
  order.progress = [cancelled, progress = std::move(order.progress)](int percent) {
    if (!cancelled()) progress(percent);
  };
  order.done = [cancelled, in_turn, done = std::move(order.done)](const LayoutOutcome& outcome) {
    if (cancelled()) return;
    in_turn([cancelled, done, outcome] {
      if (!cancelled()) done(outcome);
    });
  };
  maker.make(tasks, std::move(order));
}

}  // namespace isosweep::core
