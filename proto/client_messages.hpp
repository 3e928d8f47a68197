#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/island.hpp"
#include "proto/people.hpp"
#include "proto/room_options.hpp"

// What a client sends. Each struct's `type` is its name on the wire.
namespace isosweep::proto {

struct Settings {
  Rules rules{};
  // Rows of '*' and '.', in place of size and mines; decoding fills those in to match.
  std::vector<std::string> layout{};
  std::optional<TilePos> start{};  // with a layout: a safe tile that opens revealed
  // Where a board cannot be no-guess as the rules ask, it is refused if this is set, and otherwise made a plain one.
  bool insist_on_no_guess = false;
  bool daily = false;  // today's board, in place of the size, the mines and the level
  int date = 0;        // with `daily`: that of an earlier day instead, as YYYYMMDD, for practice

  friend bool operator==(const Settings&, const Settings&) = default;
};

// One object on the wire.
struct Create {
  Settings settings{};
  RoomOptions options{};

  friend bool operator==(const Create&, const Create&) = default;
};

struct Join {
  static constexpr std::string_view type = "join";
  std::string name{};
  std::string password{};
  std::string server_password{};
  std::string token{};  // an unknown token joins as a new player
  std::optional<Create> create{};
  bool spectator = false;
  bool bot = false;
  std::optional<int> color{};       // given if it is free
  std::string operator_password{};  // makes this player a host, in any room
  bool compact = false;             // asks for updates in the compact encoding

  std::string profile{};    // proves a person
  std::string link_code{};  // makes this device another person's
  std::string invitation{};
  std::string sponsor{};  // for a bot: the token of a player who may enter
  std::string device{};   // what to call this device, if it is new
  bool enrol = false;     // in the profile_room: makes a person if there is none
  bool peek = false;      // there too: only asks whose the link_code is
  friend bool operator==(const Join&, const Join&) = default;
};

struct View {
  static constexpr std::string_view type = "view";
  TileRect rect;

  friend bool operator==(const View&, const View&) = default;
};

// A rectangle of blocks, each `scale` tiles square: block (x, y) starts at tile (x * scale, y * scale).
struct OverviewWindow {
  int scale = overview_scales.front();
  TileRect blocks;

  friend bool operator==(const OverviewWindow&, const OverviewWindow&) = default;
};

// Replaces the windows that this client watches. Like a view, they are clipped and stay in force across games.
struct Overview {
  static constexpr std::string_view type = "overview";
  std::vector<OverviewWindow> windows;

  friend bool operator==(const Overview&, const Overview&) = default;
};

using Reveal = TileRequest<"reveal">;
using Chord = TileRequest<"chord">;

// Sets or clears: two players often flag one tile within a round trip, and a toggle would undo the first.
struct Flag {
  static constexpr std::string_view type = "flag";
  TilePos tile;
  bool on = true;

  friend bool operator==(const Flag&, const Flag&) = default;
};

using Cursor = TileRequest<"cursor">;

// "Look here."
using Marker = TileRequest<"marker">;

// Asks for a move near this tile. The answer is a HintGiven event, to the asker alone.
using Hint = TileRequest<"hint">;

// In Lanterns: makes one of the sender's numbers public, or asks a lantern's holder to look there.
using Show = TileRequest<"show">;
using Ask = TileRequest<"ask">;

// Counts a hint, for a client that explains this hit mine to its player.
struct Why {
  static constexpr std::string_view type = "why";
  TilePos tile;
  friend bool operator==(Why, Why) = default;
};

struct Chat {
  static constexpr std::string_view type = "chat";
  std::string text;

  friend bool operator==(const Chat&, const Chat&) = default;
};

// In a crowd, asks for this player's cursor wherever it is; `nobody` stops that.
using Follow = PlayerRequest<"follow">;

struct NewGame {
  static constexpr std::string_view type = "new_game";
  Settings settings;

  friend bool operator==(const NewGame&, const NewGame&) = default;
};

// Stops a board that is being generated; for the host and the player who asked for it.
using Cancel = BareRequest<"cancel">;

// Asks for the replay file of the finished game that the request's `game` names; by default the current one.
struct GetReplay {
  static constexpr std::string_view type = "replay";
  int team = 0;  // of a race; by default the one whose board the asker sees

  friend bool operator==(const GetReplay&, const GetReplay&) = default;
};

// Puts the game that the request's `game` names, one of the room's `set_aside`, back on the table. A lost game, which
// may be the current one, comes back as a new game, from before its last mine hits.
using Resume = BareRequest<"resume">;

// Starts a new game on the layout and opening of the finished game that the request's `game` names; by default the
// current one.
using Retry = BareRequest<"retry">;

// Refused if someone present has that colour while another is free.
struct ChooseColor {
  static constexpr std::string_view type = "color";
  int color = 0;

  friend bool operator==(const ChooseColor&, const ChooseColor&) = default;
};

// Before a race starts. Team 0 is none: such a player races alone.
struct JoinTeam {
  static constexpr std::string_view type = "team";
  int team = 0;

  friend bool operator==(const JoinTeam&, const JoinTeam&) = default;
};

// Before a race starts. It starts by itself once everyone is ready.
struct Ready {
  static constexpr std::string_view type = "ready";
  bool on = true;

  friend bool operator==(const Ready&, const Ready&) = default;
};

// Once a race is finished, or where the room allows it once the sender's team is done: shows that team's board to the
// sender.
struct WatchTeam {
  static constexpr std::string_view type = "watch";
  int team = 1;

  friend bool operator==(const WatchTeam&, const WatchTeam&) = default;
};

// The host's requests.

using StartRace = BareRequest<"start">;
using EndRace = BareRequest<"end">;

struct Configure {
  static constexpr std::string_view type = "configure";
  RoomOptions options;

  friend bool operator==(const Configure&, const Configure&) = default;
};

using Kick = PlayerRequest<"kick">;
using Ban = PlayerRequest<"ban">;
using HandOver = PlayerRequest<"hand_over">;
using Unban = PlayerRequest<"unban">;

// The answer is the `bans` of the update that acknowledges it.
using ListBans = BareRequest<"bans">;

// A muted player's chat, markers, pins, goals and names are refused.
struct Mute {
  static constexpr std::string_view type = "mute";
  PlayerId player = nobody;
  bool on = true;

  friend bool operator==(const Mute&, const Mute&) = default;
};

// The requests of the owner and operators.

struct SetPassword {
  static constexpr std::string_view type = "set_password";
  std::string password;   // empty removes it
  bool sign_out = false;  // the others must then give it, or be invited anew

  friend bool operator==(const SetPassword&, const SetPassword&) = default;
};

// The update that acknowledges it has the `invitation`.
struct Invite {
  static constexpr std::string_view type = "invite";
  int hours = usual_invitation_hours;  // 0 is for good
  friend bool operator==(const Invite&, const Invite&) = default;
};

using ListInvitations = BareRequest<"invitations">;

struct Revoke {
  static constexpr std::string_view type = "revoke";
  std::int64_t invitation = 0;
  friend bool operator==(const Revoke&, const Revoke&) = default;
};

// Everyone, the sender too, then gets room_closed.
using DeleteRoom = BareRequest<"delete_room">;

using RequestBody =
    std::variant<Join, View, Overview, Reveal, Chord, Flag, Cursor, Marker, Hint, Chat, Follow, NewGame, Cancel,
                 GetReplay, Configure, Kick, Ban, HandOver, Resume, Retry, ChooseColor, Unban, ListBans, Mute,
                 SetPassword, DeleteRoom, JoinTeam, WatchTeam, StartRace, EndRace, Invite, ListInvitations, Revoke,
                 Link, ListDevices, ListMyRooms, Forget, SignOut, Claim, ListResults, GetResultReplay, GetDailyTable,
                 GetDailyReplay, PostDaily, NameDaily, Why, Land, SetGoal, PlacePin, Unpin, NameMonument,
                 GetResultIsland, Show, Ask, Ready>;

inline bool is_move(const RequestBody& body) {
  return std::holds_alternative<Reveal>(body) || std::holds_alternative<Chord>(body) ||
         std::holds_alternative<Flag>(body);
}

struct Request {
  RequestBody body;
  std::optional<RequestId> id{};  // asks for exactly one answer: an acknowledgement or an error
  std::optional<GameId> game{};   // the request is refused as stale_game if another game has begun
  std::optional<Seq> seq{};       // on a move: it has no effect unless this is higher than the player's highest so far

  friend bool operator==(const Request&, const Request&) = default;
};

}  // namespace isosweep::proto
