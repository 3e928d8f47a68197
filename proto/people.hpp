#pragma once

#include <string>
#include <vector>

#include "proto/request_shapes.hpp"

// What a person asks of a server as a whole, on a connection to `profile_room`, and what they are told.
namespace isosweep::proto {

// Public, and the same in every room of one server.
using PersonId = std::int64_t;
inline constexpr PersonId no_person = 0;
using DeviceId = std::int64_t;

// Takes the place of a room's name in the address. No room can be called so.
inline constexpr std::string_view profile_room = "@me";

// Asks for a code that makes another device this person's. It can be sent in a room too.
using Link = BareRequest<"link">;
using ListDevices = BareRequest<"devices">;
using ListMyRooms = BareRequest<"rooms">;
using Forget = BareRequest<"forget">;

struct SignOut {
  static constexpr std::string_view type = "sign_out";
  DeviceId device = 0;
  friend bool operator==(const SignOut&, const SignOut&) = default;
};

struct RoomToken {
  std::string room{};
  std::string token{};
  friend bool operator==(const RoomToken&, const RoomToken&) = default;
};

// Makes the players of these tokens this person's, if they are nobody's.
struct Claim {
  static constexpr std::string_view type = "claim";
  std::vector<RoomToken> tokens{};
  friend bool operator==(const Claim&, const Claim&) = default;
};

struct ListResults {
  static constexpr std::string_view type = "results";
  std::int64_t after = 0;  // the highest `number` that the asker has
  friend bool operator==(const ListResults&, const ListResults&) = default;
};

struct GetResultReplay {
  static constexpr std::string_view type = "result_replay";
  std::int64_t number = 0;
  friend bool operator==(const GetResultReplay&, const GetResultReplay&) = default;
};

// For a won expedition.
struct GetResultIsland {
  static constexpr std::string_view type = "result_island";
  std::int64_t number = 0;

  friend bool operator==(const GetResultIsland&, const GetResultIsland&) = default;
};

struct GetDailyTable {
  static constexpr std::string_view type = "daily_table";
  int date = 0;  // YYYYMMDD
  friend bool operator==(const GetDailyTable&, const GetDailyTable&) = default;
};

struct GetDailyReplay {
  static constexpr std::string_view type = "daily_replay";
  std::int64_t entry = 0;
  friend bool operator==(const GetDailyReplay&, const GetDailyReplay&) = default;
};

// Enters a daily board that was played elsewhere.
struct PostDaily {
  static constexpr std::string_view type = "post_daily";
  std::string replay{};  // the file
  friend bool operator==(const PostDaily&, const PostDaily&) = default;
};

// Lets the table name an entry that was played in a private room.
struct NameDaily {
  static constexpr std::string_view type = "name_daily";
  int date = 0;
  friend bool operator==(const NameDaily&, const NameDaily&) = default;
};

struct Device {
  DeviceId id = 0;
  std::string label{};
  std::int64_t seen = 0;  // seconds since 1970
  bool is_this = false;
  friend bool operator==(const Device&, const Device&) = default;
};

struct MyRoom {
  std::string name{};
  std::int64_t seen = 0;  // when this person was last there
  bool owner = false;
  bool news = false;  // others have played since
  int players = 0;    // who are there now
  friend bool operator==(const MyRoom&, const MyRoom&) = default;
};

// A finished game that this person moved in.
struct PersonalResult {
  std::int64_t number = 0;  // rises with each that the person gets
  std::int64_t record = 0;  // the welcome's `record_base` plus the game's id
  std::string room{};
  std::int64_t ended = 0;
  Rules rules{};
  bool won = false;  // in a race, cleared
  int place = 0;     // in a race
  std::int64_t elapsed_ms = 0;
  int bbbv = 0;
  int revealed = 0;
  int team_size = 0;
  bool preset = false;  // it was shown beside a preset's best times
  bool ranked = false;  // and counted for them
  bool practice = false;
  bool away = false;    // they were not in the room when it ended
  bool replay = false;  // the server still has it
  friend bool operator==(const PersonalResult&, const PersonalResult&) = default;
};

struct DailyEntry {
  std::int64_t id = 0;
  int place = 0;       // 0 if it is too far down to count
  std::string name{};  // empty for a game in a private room
  bool won = false;
  std::int64_t elapsed_ms = 0;
  int revealed = 0;
  int mines_hit = 0;
  int hints = 0;
  int team_size = 1;
  bool local = false;   // it was posted, so its time is the player's word
  bool replay = false;  // the asker may watch it
  bool yours = false;
  bool unnamed = false;  // others are not told whose it is
  friend bool operator==(const DailyEntry&, const DailyEntry&) = default;
};

struct DailyTable {
  int date = 0;
  std::vector<DailyEntry> entries{};  // the best, and then the asker's
  bool tried = false;                 // the asker has had their try, whether or not it is listed
  friend bool operator==(const DailyTable&, const DailyTable&) = default;
};

}  // namespace isosweep::proto
