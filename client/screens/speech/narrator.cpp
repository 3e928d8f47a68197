#include "client/screens/speech/narrator.hpp"

#include <array>
#include <utility>

#include "client/screens/figures.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/keymap.hpp"
#include "client/world/unfinished.hpp"

namespace isosweep::screens {

std::string Narrator::tile_text(TilePos tile) const {
  const Cell cell = replica_.cell(tile);
  if (is_lantern(cell)) return context_.tr("speech.lantern", {{"name", holder_text(context_.texts, replica_, tile)}});
  if (cell == Cell::zero) return context_.tr("speech.empty");
  if (is_number(cell))
    return context_.tr(replica_.is_own_number(tile) ? "speech.own_number" : "speech.number",
                       {{"number", number_of(cell)}});
  constexpr std::array keys{"speech.covered", "speech.flag", "speech.hit_mine", "speech.mine", "speech.wrong_flag"};
  return context_.tr(keys.at(static_cast<std::size_t>(cell) - static_cast<std::size_t>(Cell::covered)));
}

std::string Narrator::place_text(TilePos tile) const {
  return context_.tr("speech.place", {{"tile", tile_text(tile)}, {"row", tile.y + 1}, {"column", tile.x + 1}});
}

SpokenGrid Narrator::grid(std::optional<TilePos> cursor) const {
  const BoardSize size = replica_.game().size();
  const auto keys = keymap_of(context_);
  SpokenGrid grid{
      context_.tr("speech.board", {{"open", keys.label(Action::reveal)},
                                   {"flag", keys.label(Action::flag)},
                                   {"around", keys.label(Action::read_around)},
                                   {"status", keys.label(Action::read_status)},
                                   {"unfinished", keys.label(Action::unfinished)}}),
      size,
      intersection(rect_of(cursor.value_or(TilePos{size.width / 2, size.height / 2})).grown(2), size.rect()),
      {},
      cursor};
  for_each_tile(grid.part, [&](TilePos tile) { grid.tiles.push_back(place_text(tile)); });
  return grid;
}

void Narrator::tell_neighbours(TilePos tile) const {
  constexpr std::array ways{"up_left", "up", "up_right", "left", "", "right", "down_left", "down", "down_right"};
  const TileRect around = rect_of(tile).grown(1);
  std::string text;
  for_each_neighbour(replica_.game().size(), tile, [&](TilePos other) {
    text += (text.empty() ? "" : ", ") +
            context_.tr(std::string("speech.") + ways.at(around.index(other)), {{"tile", tile_text(other)}});
  });
  context_.window.announcer().say(ui::Live::own, text);
}

void Narrator::tell_status() const {
  const proto::GameInfo& game = replica_.game();
  std::string text = context_.tr("speech.status", {{"tiles", world::tiles_left(game)},
                                                   {"mines", game.rules.mines - game.flags - game.mines_hit},
                                                   {"time", clock_text(replica_.elapsed(context_.window.now()))}});
  if (game.rules.lives > 0) text += ' ' + context_.tr("speech.lives", {{"count", game.rules.lives - game.mines_hit}});
  context_.window.announcer().say(ui::Live::own, text);
}

void Narrator::tell_places(const view::Notes& notes) const {
  constexpr std::size_t most_numbers = 6;
  std::string text;
  if (const TileRect region = notes.region; !region.empty()) {
    text = context_.tr(
        "speech.region",
        {{"top", region.y + 1}, {"bottom", region.bottom()}, {"left", region.x + 1}, {"right", region.right()}});
  }
  if (notes.subject) text = context_.tr("speech.subject", {{"place", place_text(*notes.subject)}});
  for (std::size_t index = 0; index < std::min(notes.numbers.size(), most_numbers); ++index) {
    text += ' ' + context_.tr("speech.letter", {{"letter", std::string(1, view::letter_of(index))},
                                                {"place", place_text(notes.numbers[index])}});
  }
  context_.window.announcer().say(ui::Live::own, text);
}

void Narrator::await_move(TilePos tile) {
  awaited_ = {tile, replica_.cell(tile), replica_.game().revealed, context_.window.now() + std::chrono::seconds(5)};
}

void Narrator::update(Clock::time_point now) {
  const proto::GameInfo& game = replica_.game();
  ui::Announcer& announcer = context_.window.announcer();
  if (awaited_ && now >= awaited_->until) awaited_.reset();
  if (awaited_) {
    const int opened = game.revealed - awaited_->revealed;
    const bool changed = replica_.cell(awaited_->tile) != awaited_->cell;
    if (!changed && (opened <= 0 || !is_number(awaited_->cell))) return;
    if (changed) announcer.say(ui::Live::own, tile_text(awaited_->tile));
    if (opened > (changed ? 1 : 0)) announcer.say(ui::Live::own, context_.tr("speech.opened", {{"count", opened}}));
    awaited_.reset();
    told_revealed_ = game.revealed;
  }
  if (now < next_summary_) return;
  next_summary_ = now + std::chrono::seconds(10);
  const int opened = game.revealed - std::exchange(told_revealed_, game.revealed);
  if (opened > 0 && replica_.player_count() > 1)
    announcer.say(ui::Live::all, context_.tr("speech.team_opened", {{"count", opened}}));
}

}  // namespace isosweep::screens
