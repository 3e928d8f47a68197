#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/board/landscape.hpp"
#include "common/board/play.hpp"
#include "proto/wire_enum.hpp"

// The entries of an update's `events`. Each struct's `kind` is its name on the wire.
namespace isosweep::proto {

struct PlayerInfo {
  PlayerId id = nobody;
  std::string name{};
  bool spectator = false;
  bool bot = false;
  std::optional<int> color{};  // 1.0.0 sends none
  bool is_operator = false;
  bool muted = false;
  int team = 0;        // in a race; in Lanterns, their place at the table
  bool ready = false;  // for a race to start

  friend bool operator==(const PlayerInfo&, const PlayerInfo&) = default;
};

// May name a player who is already listed, and then replaces that entry.
struct Joined {
  static constexpr std::string_view kind = "joined";
  PlayerInfo player;

  friend bool operator==(const Joined&, const Joined&) = default;
};

struct Left {
  static constexpr std::string_view kind = "left";
  PlayerId player = nobody;

  friend bool operator==(const Left&, const Left&) = default;
};

struct ChatLine {
  static constexpr std::string_view kind = "chat";
  PlayerId player = nobody;
  std::string name;
  std::string text;

  friend bool operator==(const ChatLine&, const ChatLine&) = default;
};

struct MineHit {
  static constexpr std::string_view kind = "mine_hit";
  PlayerId player = nobody;
  TilePos tile;
  int frozen_ms = 0;
  std::optional<int> help_in_ms{};  // on an island: how soon a teammate can free them, if before they thaw
  bool shielded = false;

  friend bool operator==(const MineHit&, const MineHit&) = default;
};

// Follows a MineHit, once the solver knows whether some tile was certainly safe before it.
struct Verdict {
  static constexpr std::string_view kind = "verdict";
  PlayerId player = nobody;
  TilePos tile;
  bool safe_move = false;

  friend bool operator==(const Verdict&, const Verdict&) = default;
};

struct MarkerPlaced {
  static constexpr std::string_view kind = "marker";
  PlayerId player = nobody;
  TilePos tile;

  friend bool operator==(const MarkerPlaced&, const MarkerPlaced&) = default;
};

struct HintGiven {
  static constexpr std::string_view kind = "hint";
  TilePos tile;
  HintAdvice advice = HintAdvice::guess;
  HintReason reason = HintReason::best_odds;
  std::vector<TilePos> proof{};  // the numbers that prove it
  double mine_chance = 0;
  bool exact = true;  // false if mine_chance is an estimate
  std::string text{};
  std::vector<Consequence> refutation{};  // what would follow, number by number, if the hint were wrong
  bool trusts_flags = false;              // in Lanterns: it holds only if the flags are right

  friend bool operator==(const HintGiven&, const HintGiven&) = default;
};

// In Lanterns, in a hint's place: this player can move.
struct TeammateHint {
  static constexpr std::string_view kind = "teammate_hint";
  PlayerId player = nobody;

  friend bool operator==(const TeammateHint&, const TeammateHint&) = default;
};

ISOSWEEP_WIRE_ENUM(NoticeTopic, announcement, generation_failed, generation_cancelled, not_saved, unreadable_save);

// From the server or its operator; the last two topics only from a room that runs in the client.
// An unknown topic reads as an announcement.
struct Notice {
  static constexpr std::string_view kind = "notice";
  NoticeTopic topic = NoticeTopic::announcement;
  std::string text;

  friend bool operator==(const Notice&, const Notice&) = default;
};

struct SectorCleared {
  static constexpr std::string_view kind = "sector_cleared";
  PlayerId player = nobody;  // who did most there
  TilePos sector;            // counted in sectors
  bool perfect = false;

  friend bool operator==(const SectorCleared&, const SectorCleared&) = default;
};

// The server has opened a further place on an expedition's board.
struct Landing {
  static constexpr std::string_view kind = "landing";
  TilePos tile;

  friend bool operator==(const Landing&, const Landing&) = default;
};

// The sector of a site has been cleared.
struct SiteReached {
  static constexpr std::string_view kind = "site_reached";
  PlayerId player = nobody;  // who finished it
  Site site;

  friend bool operator==(const SiteReached&, const SiteReached&) = default;
};

// A teammate has ended this player's freeze.
struct Freed {
  static constexpr std::string_view kind = "freed";
  PlayerId player = nobody;
  PlayerId helper = nobody;

  friend bool operator==(const Freed&, const Freed&) = default;
};

ISOSWEEP_WIRE_ENUM(ModerationAction, unknown, kicked, banned, muted, unmuted, made_host, forgotten);

// What a host has done to a player. A ban takes back all that the player said, and so does being forgotten.
struct Moderated {
  static constexpr std::string_view kind = "moderated";
  ModerationAction action = ModerationAction::unknown;
  PlayerId player = nobody;
  std::string name{};

  friend bool operator==(const Moderated&, const Moderated&) = default;
};

// Whom a ban or a mute covers beside its player.
ISOSWEEP_WIRE_ENUM(Scope,
                   newcomers,  // those at the player's address who had made no move in the room
                   address,    // everyone there
                   proxy       // also the newcomers from every other address behind the same undeclared proxy
);

// To whoever has just banned or muted a player.
struct Coverage {
  static constexpr std::string_view kind = "coverage";
  PlayerId player = nobody;
  Scope scope = Scope::newcomers;
  std::vector<std::string> names{};  // of the latest visitors whom it covers too

  friend bool operator==(const Coverage&, const Coverage&) = default;
};

using Event = std::variant<Joined, Left, ChatLine, MineHit, Verdict, MarkerPlaced, HintGiven, Notice, SectorCleared,
                           Landing, Moderated, Coverage, SiteReached, Freed, TeammateHint>;

}  // namespace isosweep::proto
