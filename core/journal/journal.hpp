#pragma once

#include <functional>
#include <variant>

#include "core/journal/draft.hpp"
#include "core/runtime/memory_quota.hpp"

namespace isosweep::core {

using BestTimes = std::vector<proto::BestTime>;

// A game that is to become a room's current one.
struct GameChange {
  enum class Origin : std::uint8_t { settings, resumed, retried, rewound };

  Origin origin = Origin::settings;
  GameId earlier = 0;  // the game that it comes from
  GameRecord record{};
};

struct SavedGameChange {
  std::vector<proto::GameSetAside> set_aside{};  // the latest first
  bool layout_was_seen = false;                  // by rivals, in an earlier game of this room
};

struct ReplayFile {
  std::string bytes;
  std::unique_ptr<Reservation> memory{};
};

// Reads a room's games. Jobs use it, so it may outlast the room. Everything throws StoreError.
class Archive {
 public:
  using FileOrError = std::variant<std::shared_ptr<const ReplayFile>, proto::Error>;

  virtual ~Archive() = default;

  // Perhaps without the layout and the chunks, and for a game in progress a few steps behind. Nothing if it is not
  // kept.
  [[nodiscard]] virtual std::optional<GameRecord> outline(GameId game) const = 0;
  // To be played. A large one may leave its layout and chunks to be read later.
  [[nodiscard]] virtual GameRecord load(GameId game) const = 0;
  [[nodiscard]] virtual game::SharedLayout layout(GameId game, const Rules& rules) const = 0;
  // Of a finished game on one board. Nothing if `address` cannot have the memory, which it then holds in `memory`.
  [[nodiscard]] virtual std::optional<game::Replay> replay(GameId game, const std::string& address,
                                                           std::unique_ptr<Reservation>& memory) const = 0;
  // Where teams played, a `team` of 0 is the player's own, or else the best.
  [[nodiscard]] virtual FileOrError replay_file(GameId game, int team, PlayerId player,
                                                const std::string& address) const = 0;
};

// Where a room's games are saved. A step's entry in the log is its commit; the state follows as a checkpoint, and
// loading a game replays whatever the log has beyond that. Each `done` is called on the room's loop, perhaps before the
// call returns.
class Journal {
 public:
  virtual ~Journal() = default;

  // `done` gets nothing if the step was not saved, and otherwise the list that the draft's `ranking` names.
  virtual void save_step(const std::shared_ptr<const Draft>& draft,
                         std::function<void(std::optional<BestTimes>)> done) = 0;
  // Between steps: the draft's clock and checkpoints. A later step may have been saved meanwhile. If this fails, a
  // later step saves them.
  virtual void save_checkpoint(Draft draft) = 0;
  // The game that it replaces may be set aside.
  virtual void change_game(GameChange change,
                           std::function<void(std::variant<SavedGameChange, proto::Error>)> done) = 0;

  // The board that the room now shows, which outlasts its use here, and each of its steps once it has been committed.
  virtual void follow_game(GameId /*game*/, game::PublicView /*view*/) {}
  virtual void follow_step(const Draft& /*draft*/) {}

  [[nodiscard]] virtual std::shared_ptr<const Archive> archive() const = 0;
};

}  // namespace isosweep::core
