#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/client_messages.hpp"
#include "proto/error.hpp"
#include "proto/events.hpp"
#include "proto/features.hpp"

// What the server sends.
namespace isosweep::proto {

struct GameInfo {
  GameId id = 0;
  Rules rules{.size = {}, .mines = 0, .lives = 0, .no_guess = false};  // lives - mines_hit are left
  Phase phase = Phase::ready;
  int revealed = 0;
  int flags = 0;
  int mines_hit = 0;
  int hints = 0;
  int progress = 0;             // percent, while generating
  std::int64_t elapsed_ms = 0;  // when sent; the client counts on from it while clock_runs()
  std::optional<TilePos> start{};
  bool paused = false;    // being played, but no player is present
  bool practice = false;  // retried or resumed after a loss: its mines have been seen, so it sets no record

  [[nodiscard]] BoardSize size() const { return rules.size; }
  [[nodiscard]] bool clock_runs() const { return phase == Phase::playing && !paused; }
  friend bool operator==(const GameInfo&, const GameInfo&) = default;
};

// The fields that changed; all of them when the id did.
struct GameChange {
  std::optional<GameId> id{};
  std::optional<Rules> rules{};  // only with the id
  std::optional<Phase> phase{};
  std::optional<int> revealed{};
  std::optional<int> flags{};
  std::optional<int> mines_hit{};
  std::optional<int> hints{};
  std::optional<int> progress{};
  std::optional<std::int64_t> elapsed_ms{};
  std::optional<TilePos> start{};
  std::optional<bool> paused{};
  std::optional<bool> practice{};

  friend bool operator==(const GameChange&, const GameChange&) = default;
};

// The clock is included only along with the id, the phase or a pause's start or end.
GameChange difference(const GameInfo& before, const GameInfo& after);
void apply_change(GameInfo& game, const GameChange& change);

// A game that was replaced while it was being played, or after it was lost.
struct GameSetAside {
  GameId game = 0;
  BoardSize size{};
  int mines = 0;
  Phase phase = Phase::playing;
  int revealed = 0;
  std::int64_t elapsed_ms = 0;

  friend bool operator==(const GameSetAside&, const GameSetAside&) = default;
};

struct RoomInfo {
  std::string name{};
  PlayerId host = nobody;
  bool listed = true;
  bool locked = false;  // has a password
  bool hints = true;
  int freeze_seconds = 0;
  PlayerId owner = nobody;                // a host who is not the owner is a stand-in
  bool fixed = false;                     // the server sets the board, the rules and the options
  std::vector<GameSetAside> set_aside{};  // the latest first

  friend bool operator==(const RoomInfo&, const RoomInfo&) = default;
};

struct ServerInfo {
  std::string version{};
  std::string url{};  // the address to give to friends
  int max_tiles = 0;
  Features features{};
  std::string motd{};  // the message of the day

  friend bool operator==(const ServerInfo&, const ServerInfo&) = default;
};

inline constexpr char unchanged_cell = '.';

// Cell symbols row by row, or one symbol that fills the rectangle. Decoding checks the length and the symbols, and
// that the rectangle lies on the largest board.
struct Patch {
  TileRect rect;
  std::string cells;

  [[nodiscard]] char at(TilePos tile) const { return cells.size() == 1 ? cells.front() : cells[rect.index(tile)]; }
  friend bool operator==(const Patch&, const Patch&) = default;
};

// A patch of blocks. Each cell is a digit: '0' is untouched, and '9' is wholly revealed or flagged.
struct OverviewPatch {
  int scale = overview_scales.front();
  Patch blocks;

  friend bool operator==(const OverviewPatch&, const OverviewPatch&) = default;
};

struct Score {
  PlayerId player = nobody;
  std::string name{};
  int revealed = 0;
  int flags = 0;  // standing now, right or wrong
  int mines_hit = 0;
  int hints = 0;
  std::optional<int> right_flags{};  // once the game is over
  std::optional<int> color{};

  friend bool operator==(const Score&, const Score&) = default;
};

struct BestTime {
  std::int64_t elapsed_ms = 0;
  std::string team{};  // names; empty for a game in a private room
  bool this_game = false;

  friend bool operator==(const BestTime&, const BestTime&) = default;
};

// Why a win set no best time.
enum class Unranked : std::uint8_t {
  unknown,  // a reason from a later server
  mine_hit,
  hints,
  bots,
  paused,
  custom,
  practice,
};

// Sent when a game ends, and to those who join afterwards.
struct Result {
  GameId game = 0;
  bool won = false;
  std::int64_t elapsed_ms = 0;
  int bbbv = 0;
  int revealed = 0;
  int hints = 0;
  int team_size = 0;  // players who made a move
  std::vector<Score> scores{};
  std::string preset{};                // empty for other sizes and for given layouts
  std::vector<BestTime> best_times{};  // for this preset and team size, fastest first
  std::optional<Unranked> unranked{};

  friend bool operator==(const Result&, const Result&) = default;
};

// The first update after it brings the scores, the cursors and any result.
struct Welcome {
  PlayerId player = nobody;
  std::string token{};
  std::vector<PlayerInfo> players{};  // everyone present, the joiner included
  GameInfo game{};
  RoomInfo room{};
  ServerInfo server{};
  std::vector<ChatLine> chat{};  // the latest lines, oldest first
  Seq seq = 0;                   // this player's highest so far
  int frozen_ms = 0;             // what is left of this player's freeze

  friend bool operator==(const Welcome&, const Welcome&) = default;
};

struct BannedPlayer {
  PlayerId player = nobody;
  std::string name{};
  bool lasting = true;  // false for a stand-in's ban

  friend bool operator==(const BannedPlayer&, const BannedPlayer&) = default;
};

// Apply the parts in this order. Tiles outside the view go stale; they are sent afresh when the view returns to them.
struct Update {
  std::optional<GameChange> game{};
  std::optional<RoomInfo> room{};
  std::vector<Patch> tiles{};
  std::vector<PlayerTile> owners{};  // who placed the flags and hit the mines in `tiles`
  std::vector<OverviewPatch> overview{};
  std::vector<Event> events{};
  std::vector<PlayerTile> cursors{};
  std::optional<std::vector<Score>> scores{};  // replaces the scoreboard; most tiles first
  std::optional<Result> result{};
  std::vector<RequestId> acks{};
  std::optional<std::vector<BannedPlayer>> bans{};  // the answer to ListBans

  friend bool operator==(const Update&, const Update&) = default;
};

// A piece of a replay file, in order. The request is acknowledged after the last.
struct ReplayPart {
  GameId game = 0;
  std::int64_t offset = 0;
  std::int64_t size = 0;  // of the whole file
  std::string data{};     // bytes here, Base64 on the wire

  friend bool operator==(const ReplayPart&, const ReplayPart&) = default;
};

// A message type from a later server.
struct Unknown {
  friend bool operator==(const Unknown&, const Unknown&) = default;
};

using ServerMessage = std::variant<Welcome, Update, Error, ReplayPart, Unknown>;

// An entry of GET /api/rooms.
struct RoomSummary {
  std::string name{};
  int players = 0;
  bool locked = false;
  int width = 0;
  int height = 0;
  int mines = 0;
  Phase phase = Phase::ready;
  int revealed = 0;

  friend bool operator==(const RoomSummary&, const RoomSummary&) = default;
};

struct RoomList {
  std::vector<RoomSummary> rooms{};
  bool server_password = false;
  int max_tiles = 0;
  Features features{};

  friend bool operator==(const RoomList&, const RoomList&) = default;
};

}  // namespace isosweep::proto
