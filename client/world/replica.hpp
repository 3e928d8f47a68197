#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/world/island.hpp"
#include "client/world/resources.hpp"
#include "common/board/visible_area.hpp"
#include "common/ecs/world.hpp"

namespace isosweep::world {

// How a tile should be drawn: the server's word, and our unanswered moves on top of it.
struct TileLook {
  Cell cell = Cell::covered;
  PlayerId owner = nobody;
  bool pressed = false;
  std::optional<TimePoint> moves_at{};
  int color = 0;  // the owner's
  bool question_mark = false;
};

// One client's copy of a room. Its memory is bounded whatever the board's size: see max_chunks and max_log_entries.
class Replica {
 public:
  explicit Replica(Animation animation = Animation::off);

  // A second Welcome is a reconnection: the tiles are covered until the server sends them again, and the log stays.
  // Those who need neither the clock nor animation may leave `now` out.
  void apply(const proto::Welcome& welcome, TimePoint now = {});
  void apply(const proto::Update& update, TimePoint now = {});
  // Takes back the press that was refused.
  void apply(const proto::Error& error);
  // Lets time pass. Returns whether anything is still moving.
  bool advance(TimePoint now);

  // The view that was last asked of the server. Call this on a board of more than max_chunks, to say which to keep.
  void set_view(TileRect view);
  void set_animation(Animation animation);

  // Shows a move at once, until the request is answered.
  void press(proto::RequestId request, Press::Kind kind, TilePos target, TimePoint now);
  // Shows what releasing the button here would open.
  void hold(std::optional<TilePos> target);
  void dismiss_hint();
  // It shows while the tile is covered, and lasts until the next game.
  void set_question_mark(TilePos tile, bool on);
  // The log keeps such a player's lines, so that they can be shown again.
  void hide_chat(PlayerId player, bool hidden);

  // The server's word alone. Covered where nothing is known, and off the board.
  [[nodiscard]] Cell cell(TilePos tile) const;
  [[nodiscard]] VisibleArea area(TileRect rect) const;
  // Who flagged or hit it, or holds the number that it shows.
  [[nodiscard]] PlayerId owner(TilePos tile) const;
  // In Lanterns: one that nobody else sees.
  [[nodiscard]] bool is_own_number(TilePos tile) const {
    return is_number(cell(tile)) && me() != nobody && owner(tile) == me();
  }
  // What the tile showed before a teammate's change that the player cannot have noticed yet.
  [[nodiscard]] std::optional<Cell> former_cell(TilePos tile, TimePoint now) const;
  [[nodiscard]] const Chunk* chunk(ChunkPos position) const;
  // Row by row, for a rectangle on the board that lies in one chunk.
  [[nodiscard]] std::vector<TileLook> looks(TileRect rect) const;
  [[nodiscard]] TileLook look(TilePos tile) const { return looks(rect_of(tile)).front(); }
  // From 0 to 9 for each block, row by row. A coarser overview stands in for blocks that have not arrived.
  [[nodiscard]] std::vector<std::uint8_t> overview(const proto::OverviewWindow& window) const;
  [[nodiscard]] int progress_at(TilePos tile, int scale) const {
    return overview({scale, rect_of({tile.x / scale, tile.y / scale})}).front();
  }

  [[nodiscard]] const proto::GameInfo& game() const { return world_.resource<Game>().info; }
  [[nodiscard]] std::chrono::milliseconds elapsed(TimePoint now) const;
  [[nodiscard]] const std::optional<proto::HintGiven>& hint() const { return world_.resource<Game>().hint; }
  [[nodiscard]] const std::vector<proto::Score>& scores() const { return world_.resource<Standings>().scores; }
  [[nodiscard]] const std::optional<proto::Result>& result() const { return world_.resource<Standings>().result; }
  [[nodiscard]] const std::vector<proto::Standing>& standings() const { return world_.resource<Standings>().teams; }
  // Null for a team that is not in the race.
  [[nodiscard]] const proto::Standing* standing(int team) const;
  [[nodiscard]] const Island& island() const { return world_.resource<Island>(); }
  [[nodiscard]] TimePoint race_starts_at() const { return world_.resource<Game>().race_starts_at; }

  [[nodiscard]] PlayerId me() const { return world_.resource<Membership>().me; }
  [[nodiscard]] const proto::RoomInfo& room() const { return world_.resource<Membership>().room; }
  [[nodiscard]] const proto::ServerInfo& server() const { return world_.resource<Membership>().server; }
  [[nodiscard]] std::size_t player_count() const { return world_.count<proto::PlayerInfo>(); }
  // Null for someone who is not present. Pointers last until the next message.
  [[nodiscard]] const proto::PlayerInfo* player(PlayerId id) const;
  [[nodiscard]] const Cursor* cursor(PlayerId id) const;
  [[nodiscard]] const Frozen* frozen(PlayerId id) const;
  [[nodiscard]] std::string name_of(PlayerId id) const;
  // Below proto::player_colors.
  [[nodiscard]] int color_of(PlayerId id) const;
  [[nodiscard]] const std::deque<LogEntry>& log() const { return world_.resource<Log>().entries; }
  [[nodiscard]] bool chat_hidden(PlayerId id) const { return world_.resource<Log>().hidden.contains(id); }

  [[nodiscard]] Animation animation() const { return world_.resource<Animation>(); }
  [[nodiscard]] const Revisions& revisions() const { return world_.resource<Revisions>(); }
  // For visiting players, cursors, markers and effects.
  [[nodiscard]] const ecs::World& entities() const { return world_; }

 private:
  void change_game(const proto::GameChange& change, TimePoint now);
  void clear_game(GameId next);
  void settle_press(proto::RequestId request);
  [[nodiscard]] std::vector<TilePos> opened_by(TilePos target) const;

  ecs::World world_;
  TimePoint advanced_at_{};
  bool gliding_ = false;
};

}  // namespace isosweep::world
