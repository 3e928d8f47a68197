#include "client/local/game_files.hpp"

#include <fmt/format.h>

#include <charconv>

#include "common/formats/replay_file.hpp"
#include "core/runtime/refusals.hpp"

namespace isosweep::local {
namespace {

// A move rewrites one page.
constexpr std::int64_t steps_per_page = 256;

// Where a page's first so many lines end.
std::size_t end_of_lines(const std::string& page, std::int64_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < page.size(); --count) end = std::min(page.find('\n', end), page.size() - 1) + 1;
  return end;
}

// That team's board; for team 0, the player's own or else the best.
const core::GameRecord* board_to_replay(const core::GameRecord& record, int team, PlayerId player) {
  if (record.team_boards.empty()) return &record;
  if (const auto own = record.racers.find(player); team == 0 && own != record.racers.end()) team = own->second.team;
  const auto rank = [](const core::GameRecord& board) {
    return std::pair(-board.snapshot.status.revealed, board.snapshot.status.stepped_at);
  };
  const core::GameRecord* best = nullptr;
  for (const core::GameRecord& board : record.team_boards) {
    if (team == 0 ? !best || rank(board) < rank(*best) : board.team_number == team) best = &board;
  }
  return best;
}

}  // namespace

std::string GameFiles::page_name(GameId game, int team, std::int64_t page) const {
  return fmt::format("{}log.{}.{:05}", prefix_of(game), team, page);
}

void GameFiles::save_state(const core::GameRecord& record) const {
  files_->write(prefix_of(record.id) + "state", write_state(record));
}

void GameFiles::log_step(GameId game, int team, std::int64_t number, const game::Step& step) const {
  const std::string name = page_name(game, team, (number - 1) / steps_per_page);
  std::string page = files_->read(name).value_or("");
  page.resize(end_of_lines(page, (number - 1) % steps_per_page));
  files_->write(name, page + write_log_line(step));
}

void GameFiles::copy_log(GameId from, const core::GameRecord& to) const {
  for (std::int64_t first = 0; first < to.snapshot.status.steps; first += steps_per_page) {
    std::string page = files_->read(page_name(from, 0, first / steps_per_page)).value_or("");
    page.resize(end_of_lines(page, to.snapshot.status.steps - first));
    files_->write(page_name(to.id, 0, first / steps_per_page), std::move(page));
  }
}

void GameFiles::erase(GameId game) const {
  for (const std::string& name : files_->names_from(prefix_of(game))) files_->remove(name);
}

GameId GameFiles::highest_id() const {
  GameId highest = 0;
  for (const std::string& name : files_->names_from(room_ + '.')) {
    GameId id = 0;
    std::from_chars(name.data() + room_.size() + 1, name.data() + name.size(), id);
    highest = std::max(highest, id);
  }
  return highest;
}

std::vector<game::Step> GameFiles::read_log(const core::GameRecord& board, std::int64_t after) const {
  std::vector<game::Step> steps;
  for (std::int64_t number = after / steps_per_page * steps_per_page; number % steps_per_page == 0;) {
    const std::string page = files_->read(page_name(board.id, board.team_number, number / steps_per_page)).value_or("");
    if (page.empty()) break;
    for (std::string_view rest = page; !rest.empty();) {
      const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
      if (++number > after) steps.push_back(read_log_line(line, board.rules.size));
      rest.remove_prefix(line.size());
    }
  }
  return steps;
}

// A step that needed a checkpoint and has none was never wholly saved, so the game goes on from before it.
void GameFiles::catch_up(core::GameRecord& board) const {
  if (board.snapshot.status.phase != Phase::playing) return;
  std::vector<game::Step> steps = read_log(board, board.snapshot.status.steps);
  game::Game trial(board.rules, board.layout, board.snapshot);
  const auto lacks_checkpoint = [&](const game::Step& step) {
    const game::Changes changes = trial.advance(step);
    const auto is_unnamed = [&](const game::Player& player) { return !board.team.contains(player.id); };
    return changes.status.phase != Phase::playing ||
           std::any_of(changes.players.begin(), changes.players.end(), is_unnamed);
  };
  steps.erase(std::find_if(steps.begin(), steps.end(), lacks_checkpoint), steps.end());
  if (!steps.empty()) core::catch_up(board, steps);
}

std::optional<core::GameRecord> GameFiles::outline(GameId game) const {
  const auto text = files_->read(prefix_of(game) + "state");
  if (!text) return std::nullopt;
  core::GameRecord record = read_state(*text);
  if (record.id != game) throw core::Damaged("it is another game");
  for (const auto& [player, color] : colors_) {
    if (record.team.contains(player)) record.colors[player] = color;
  }
  return record;
}

core::GameRecord GameFiles::load(GameId game) const {
  auto record = outline(game);
  if (!record) throw core::Damaged("it is missing");
  if (record->team_boards.empty()) catch_up(*record);
  for (core::GameRecord& board : record->team_boards) catch_up(board);
  return std::move(*record);
}

game::Replay GameFiles::replay_of(const core::GameRecord& board) const {
  game::Replay replay{.rules = board.rules,
                      .layout = board.layout,
                      .steps = read_log(board, 0),
                      .outcome = game::outcome_of(board.snapshot.status)};
  if (std::ssize(replay.steps) < board.snapshot.status.steps) throw core::Damaged("its log is not whole");
  replay.steps.resize(static_cast<std::size_t>(board.snapshot.status.steps));
  for (const auto& [id, player] : board.team) replay.players.push_back(player);
  return replay;
}

std::optional<game::Replay> GameFiles::replay(GameId game, const std::string& /*address*/,
                                              std::unique_ptr<core::Reservation>& /*memory*/) const {
  return replay_of(load(game));
}

core::Archive::FileOrError GameFiles::replay_file(GameId game, int team, PlayerId player,
                                                  const std::string& /*address*/) const {
  const auto record = outline(game);
  if (!record || !is_over(record->snapshot.status.phase)) return core::refusals::no_finished_game(game, false);
  const core::GameRecord* board = board_to_replay(*record, team, player);
  if (!board) return core::refusals::no_finished_game(game, true);
  return std::make_shared<const core::ReplayFile>(core::ReplayFile{formats::write_replay(replay_of(*board))});
}

}  // namespace isosweep::local
