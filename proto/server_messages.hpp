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
#include "proto/island.hpp"

// What the server sends.
namespace isosweep::proto {

ISOSWEEP_WIRE_ENUM(RaceStage, none, gathering, countdown, running, finished);

template <template <typename> typename Holder>
struct GameFields {
  // A whole game starts with this value, and a change with none.
  template <typename Value>
  static constexpr Holder<Value> initially(Value value) {
    return std::is_same_v<Holder<Value>, Value> ? Holder<Value>(value) : Holder<Value>();
  }

  Holder<GameId> id{};
  // lives - mines_hit are left. A change has the rules only with the id.
  Holder<Rules> rules = initially(Rules{.size = {}, .mines = 0, .lives = 0, .no_guess = false});
  Holder<Phase> phase = initially(Phase::ready);
  Holder<int> revealed{};
  Holder<int> flags{};
  Holder<int> mines_hit{};
  Holder<int> hints{};
  Holder<int> progress{};             // percent, while generating
  Holder<std::int64_t> elapsed_ms{};  // when sent; the client counts on from it while clock_runs()
  std::optional<TilePos> start{};
  Holder<bool> paused{};    // being played, but no player is present
  Holder<bool> practice{};  // retried or resumed after a loss: its mines have been seen, so it sets no record
  Holder<int> sectors{};    // of an expedition
  Holder<int> sectors_cleared{};
  Holder<RaceStage> race{};
  Holder<int> team{};           // whose board this is, in a race; 0 for one who is shown none
  Holder<int> countdown_ms{};   // left when sent
  Holder<PlayerId> begun_by{};  // who made the first reveal, or asked for a board that opened by itself
  Holder<int> landings_left{};
  Holder<int> shields{};
  Holder<int> shown{};                     // in Lanterns: numbers
  Holder<std::vector<PlayerTile>> asks{};  // and who waits for an answer about which

  [[nodiscard]] BoardSize size() const { return rules.size; }
  [[nodiscard]] bool race_is_on() const { return race == RaceStage::countdown || race == RaceStage::running; }
  [[nodiscard]] bool clock_runs() const { return phase == Phase::playing && !paused; }
  friend bool operator==(const GameFields&, const GameFields&) = default;
};

using GameInfo = GameFields<std::type_identity_t>;
// The fields that changed; all of them when the id did.
using GameChange = GameFields<std::optional>;

// The clocks are included only along with the id, the phase, a race's stage or team, or a pause's start or end.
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
  Mode mode = Mode::classic;
  PlayerId rewinder = nobody;  // of a lost game: who played most of it, and so may resume it

  friend bool operator==(const GameSetAside&, const GameSetAside&) = default;
};

struct RoomInfo {
  std::string name{};
  PlayerId host = nobody;
  bool locked = false;  // has a password
  RoomOptionValues options = usual_room_options;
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
  std::string motd{};     // the message of the day
  std::int64_t time = 0;  // seconds since 1970, by the server's clock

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

// Who cleared a block of an expedition: nobody, or 'a' + the clearer's colour, or for a perfect one 'A' + that colour.
inline constexpr char uncleared_sector = '-';
inline constexpr std::string_view sector_symbols = "-abcdefghijABCDEFGHIJ";
constexpr char sector_symbol(int color, bool perfect) { return static_cast<char>((perfect ? 'A' : 'a') + color); }
constexpr bool is_perfect_sector(char symbol) { return symbol >= 'A' && symbol <= 'Z'; }
constexpr int sector_color(char symbol) { return symbol - (is_perfect_sector(symbol) ? 'A' : 'a'); }

// A patch of blocks. Each cell is a digit: '0' is untouched, and '9' is wholly revealed or flagged.
struct OverviewPatch {
  int scale = overview_scales.front();
  Patch blocks;
  std::string sectors{};  // in an expedition, a sector symbol for each block, or one for them all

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
  int sectors = 0;  // credited to this player
  int perfect = 0;  // of those
  int helps = 0;    // teammates freed; only a result tells it

  friend bool operator==(const Score&, const Score&) = default;
};

struct BestTime {
  std::int64_t elapsed_ms = 0;
  std::string team{};  // names; empty for a game in a private room
  bool this_game = false;

  friend bool operator==(const BestTime&, const BestTime&) = default;
};

// Why a win set no best time.
ISOSWEEP_WIRE_ENUM(Unranked,
                   unknown,  // a reason from a later server
                   mine_hit, hints, bots, paused, custom, practice, daily, mode, unshared);

inline constexpr int max_time_lapse_side = 64;
inline constexpr int time_lapse_end = 1000;

// How an expedition's island was cleared, in blocks of `scale` tiles, row by row.
struct TimeLapse {
  int scale = sector_side;
  int width = 0;
  int height = 0;
  std::string sectors{};          // a sector symbol for each block
  std::vector<int> cleared_at{};  // for each block, from 0 to time_lapse_end

  friend bool operator==(const TimeLapse&, const TimeLapse&) = default;
};

// What the others have done in an expedition since a returning player's last move.
struct Meanwhile {
  int sectors = 0;
  int perfect = 0;
  std::vector<Score> scores{};    // of those who cleared most; only `sectors` and `perfect` are counted
  std::vector<SiteInfo> sites{};  // the latest that were reached, the newest first
  std::vector<PinInfo> pins{};    // those that others left, and that still stand

  friend bool operator==(const Meanwhile&, const Meanwhile&) = default;
};

// A team in a race.
struct Standing {
  int team = 0;
  int revealed = 0;
  int mines_hit = 0;
  Phase phase = Phase::ready;
  std::int64_t elapsed_ms = 0;
  std::string names{};    // of its players
  int place = 0;          // from 1, once it has cleared its board
  int wins = 0;           // in this room's run of races
  bool forfeit = false;   // it lost by being away, or because the host ended the race
  int points = 0;         // in the series
  bool champion = false;  // it has won the series

  friend bool operator==(const Standing&, const Standing&) = default;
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
  std::optional<TimeLapse> time_lapse{};
  std::vector<SiteInfo> monuments{};  // those that players named
  int shown = 0;                      // numbers, in Lanterns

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
  std::optional<Meanwhile> meanwhile{};
  PersonId person = no_person;
  std::string profile{};
  std::int64_t record_base = 0;     // plus a game's id, it names this player's result in that game on every device
  std::optional<TilePos> place{};   // in an expedition, of this player's latest click
  std::vector<MineHit> stranded{};  // the hits of those who are frozen and can be freed

  friend bool operator==(const Welcome&, const Welcome&) = default;
};

struct BannedPlayer {
  PlayerId player = nobody;
  std::string name{};
  bool lasting = true;  // false for a stand-in's ban
  Scope scope = Scope::newcomers;

  friend bool operator==(const BannedPlayer&, const BannedPlayer&) = default;
};

// Someone who was in the room lately, and has left.
struct Visitor {
  PlayerId player = nobody;
  std::string name{};
  int minutes_ago = 0;
  bool banned = false;  // by the ban of someone else at their address

  friend bool operator==(const Visitor&, const Visitor&) = default;
};

struct Invitation {
  std::int64_t id = 0;
  std::int64_t made = 0;     // seconds since 1970
  std::int64_t expires = 0;  // 0 if it never does
  int uses = 0;
  friend bool operator==(const Invitation&, const Invitation&) = default;
};

// Apply the parts in this order. Tiles outside the view go stale; they are sent afresh when the view returns to them.
template <template <typename> typename List>
struct UpdateParts {
  std::optional<GameChange> game{};
  std::optional<RoomInfo> room{};
  List<Patch> tiles{};
  List<PlayerTile> owners{};  // who placed the flags and hit the mines in `tiles`
  List<OverviewPatch> overview{};
  List<Event> events{};
  List<PlayerTile> cursors{};
  std::optional<List<Score>> scores{};  // replaces the scoreboard; most tiles first
  std::optional<Result> result{};
  std::vector<RequestId> acks{};
  std::optional<std::vector<BannedPlayer>> bans{};   // the answer to ListBans
  std::optional<std::vector<Standing>> standings{};  // replaces the list; the leaders first
  std::optional<std::vector<Visitor>> visitors{};    // with `bans`; the latest first
  std::string link_code{};
  std::string invitation{};  // the secret of the one just made
  std::optional<std::vector<Invitation>> invitations{};
  std::vector<SiteInfo> sites{};  // each replaces the one at its place, as each village does
  std::vector<Village> villages{};
  std::optional<std::vector<PinInfo>> pins{};  // replaces the list

  // Whether it has a part that is rare enough to be JSON in either encoding.
  [[nodiscard]] bool has_rare_parts() const {
    return room || !events.empty() || result || bans || standings || visitors || !link_code.empty() ||
           !invitation.empty() || invitations || !sites.empty() || !villages.empty() || pins;
  }
  [[nodiscard]] bool empty() const {
    return !game && tiles.empty() && owners.empty() && overview.empty() && cursors.empty() && !scores && acks.empty() &&
           !has_rare_parts();
  }
  friend bool operator==(const UpdateParts&, const UpdateParts&) = default;
};

template <typename Item>
using ItemList = std::vector<Item>;
using Update = UpdateParts<ItemList>;

// A piece of a replay file, in order. The request is acknowledged after the last.
struct ReplayPart {
  GameId game = 0;
  std::int64_t offset = 0;
  std::int64_t size = 0;  // of the whole file
  std::string data{};     // bytes here, Base64 on the wire

  friend bool operator==(const ReplayPart&, const ReplayPart&) = default;
};

// All that an atlas shows of an expedition.
struct WonIsland {
  GameInfo game{};
  Result result{};

  friend bool operator==(const WonIsland&, const WonIsland&) = default;
};

// In the profile_room: the answer to the join, and to each request after it.
struct Reply {
  std::optional<RequestId> id{};
  PersonId person = no_person;
  std::string name{};     // the person's
  std::string profile{};  // if it is new
  std::string link_name{};
  std::string link_code{};
  std::optional<std::vector<Device>> devices{};
  std::optional<std::vector<MyRoom>> rooms{};
  std::optional<std::vector<PersonalResult>> results{};  // the oldest first; there may be more if the list is full
  std::optional<DailyTable> daily{};
  std::string replay{};  // a file
  std::optional<WonIsland> island{};
  friend bool operator==(const Reply&, const Reply&) = default;
};

// A message type from a later server.
struct Unknown {
  friend bool operator==(const Unknown&, const Unknown&) = default;
};

using ServerMessage = std::variant<Welcome, Update, Error, ReplayPart, Reply, Unknown>;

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
  Mode mode = Mode::classic;
  int spectators = 0;  // they are not among `players`
  bool invited_only = false;

  friend bool operator==(const RoomSummary&, const RoomSummary&) = default;
};

struct RoomList {
  std::vector<RoomSummary> rooms{};
  bool server_password = false;
  int max_tiles = 0;
  Features features{};
  bool withheld = false;     // the rooms are left out, for want of the server's password or of an invitation
  bool is_operator = false;  // the request had the operators' password
  bool uninvited = false;    // it is for want of an invitation

  friend bool operator==(const RoomList&, const RoomList&) = default;
};

}  // namespace isosweep::proto
