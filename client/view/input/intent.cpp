#include "client/view/input/intent.hpp"

#include <bit>

namespace isosweep::view {
namespace {

std::optional<world::Move::Kind> move_for(Click click, Cell cell) {
  using enum world::Move::Kind;
  if (click == Click::flag) {
    if (cell == Cell::covered) return flag;
    if (cell == Cell::flagged) return unflag;
  } else if (is_number(cell) && cell != Cell::zero) {
    return chord;
  } else if (click == Click::open && cell == Cell::covered) {
    return reveal;
  }
  return std::nullopt;
}

bool has_only_mines_around(const Sight& sight) {
  return !sight.covered_around.empty() &&
         std::ssize(sight.covered_around) + std::popcount(sight.flags_around) == number_of(sight.cell);
}

}  // namespace

Sight sight_of(const world::Replica& replica, TilePos tile, Stance stance, world::TimePoint now) {
  Sight sight{tile, stance, replica.revisions().board};
  if (!replica.game().size().contains(tile)) return sight;
  const world::TileLook look = replica.look(tile);
  sight.cell = look.cell;
  sight.question_mark = look.question_mark;
  // With an unanswered move of ours on top, the tile shows what the player made of it.
  if (sight.cell == replica.cell(tile)) sight.former = replica.former_cell(tile, now);
  sight.out_of_reach = replica.game().rules.traits().reach && sight.cell == Cell::covered;
  for_each_neighbour(replica.game().size(), tile, [&](TilePos neighbour) {
    const Cell cell = replica.look(neighbour).cell;
    sight.flags_around = sight.flags_around << 1U | (cell == Cell::flagged || cell == Cell::hit_mine ? 1U : 0U);
    if (is_number(cell)) sight.out_of_reach = false;
    if (cell == Cell::covered) sight.covered_around.push_back(neighbour);
  });
  return sight;
}

Intent intent_of(Click click, const Sight& at_press, const Sight& at_release) {
  if (at_release.board != at_press.board) return {};
  if (!at_press.stance.readable) return ZoomIn{at_press.tile};
  if (at_press.stance.marking) return PlaceMarker{at_press.tile};
  if (!at_press.stance.can_move || !at_release.stance.can_move) return {};

  if (is_lantern(at_press.cell) && is_lantern(at_release.cell) && click == Click::open && !at_press.former &&
      !at_release.covered_around.empty())
    return AskHolder{at_press.tile};
  const auto kind = move_for(click, at_press.cell);
  if (!kind || move_for(click, at_release.cell) != kind) return {};
  // The chord's own button can mean nothing else, so it need not wait for the player to catch up.
  if (click != Click::chord && at_press.former && move_for(click, *at_press.former) != kind) return {};
  if (kind == world::Move::Kind::chord && at_release.flags_around != at_press.flags_around) return {};
  if (kind == world::Move::Kind::chord && at_press.stance.number_flags && has_only_mines_around(at_press))
    return FlagAll{at_press.covered_around};
  if (kind == world::Move::Kind::flag && at_press.question_mark) return EraseQuestionMark{at_press.tile};
  if (at_press.out_of_reach) return OutOfReach{};
  return world::Move{*kind, at_press.tile};
}

}  // namespace isosweep::view
