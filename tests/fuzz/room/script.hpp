#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Each line of an input is a character that picks a client and what it does, then a message for it to send.
namespace isosweep::testing {

inline constexpr std::size_t scripted_clients = 3;

// What follows a message.
enum class Sequel : std::uint8_t { nothing, pause, stall, hang_up, countdown, settle };

struct ScriptLine {
  std::size_t client;
  Sequel sequel;
  bool moves_to_other_room;  // if its connection has closed by then
  std::string message;
};
using Script = std::vector<ScriptLine>;

Script read_script(const std::string& input);

// A hash of all that a room can tell of the script. A room sees only what a message decodes to, and passes a refusal on
// unread. Throws std::logic_error if a request or a refusal does not survive encoding.
std::size_t fingerprint(const Script& script);

}  // namespace isosweep::testing
