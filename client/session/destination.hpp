#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/session/address.hpp"
#include "proto/client_messages.hpp"

namespace isosweep::session {

// `solo` is a private room, on the desktop's own server or on the page's. A `local` room runs in the client itself.
enum class ServerKind : std::uint8_t { remote, hosted, solo, local };

// A server that the player is visiting, and a room on it.
struct Destination {
  Address address{};
  ServerKind kind = ServerKind::remote;
  std::string public_url{};                    // of a hosted server
  std::string server_password{};               // once typed, it is kept for the visit and never saved
  std::string operator_password{};             // likewise
  bool for_daily = false;                      // the player has come to play today's board
  std::optional<proto::Settings> next_game{};  // or to start this game

  [[nodiscard]] bool solo() const { return kind == ServerKind::solo || kind == ServerKind::local; }
};

// Played alone, the daily board has a room of its own, whose name starts so. The solo game stays as it was left.
inline constexpr std::string_view daily_room = "daily";
// So have the boards of earlier days, which leave today's as it was.
inline constexpr std::string_view past_daily_room = "daily-past";
inline bool is_daily_room(const Destination& room) { return room.solo() && room.address.room.starts_with(daily_room); }

// What a room's token is remembered under. A local server's port changes from run to run, so its rooms are known by
// what it is.
std::string token_key(const Destination& room);
// The reverse. Of a local server's address, only the room is known.
std::optional<Destination> destination_of(std::string_view token_key);

}  // namespace isosweep::session
