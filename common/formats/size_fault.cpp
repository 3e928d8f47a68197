#include "common/formats/size_fault.hpp"

#include "common/board/board_limits.hpp"
#include "common/board/mine_layout.hpp"

namespace isosweep::formats {

std::optional<Phrase> size_fault(std::int64_t width, std::int64_t height, std::int64_t mines) {
  if (!board_problem(width, height, mines)) return std::nullopt;
  if (board_problem(width, 1, 0)) return Phrase{"file_error.limit.width", {{"most", max_board_side}, {"width", width}}};
  if (board_problem(1, height, 0)) {
    return Phrase{"file_error.limit.height", {{"most", max_board_side}, {"height", height}}};
  }
  if (mines < 0) return Phrase{"file_error.limit.few_mines", {{"mines", mines}}};
  return Phrase{"file_error.limit.many_mines",
                {{"width", width}, {"height", height}, {"most", width * height - 1}, {"mines", mines}}};
}

}  // namespace isosweep::formats
