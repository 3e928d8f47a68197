#include "tests/fuzz/room/script.hpp"

#include <array>
#include <sstream>
#include <stdexcept>

#include "proto/codec.hpp"
#include "tests/server/harness/memoised.hpp"

namespace isosweep::testing {
namespace {

constexpr int most_lines = 48;
constexpr std::array sequels{Sequel::nothing,   Sequel::pause,  Sequel::stall,   Sequel::hang_up,
                             Sequel::countdown, Sequel::settle, Sequel::nothing, Sequel::nothing};

std::string meaning(const proto::Request& request) {
  std::string encoded = proto::encode(request);
  // Otherwise two requests that differ might be taken for one.
  const auto again = memoised<proto::decode_request>(encoded);
  if (const auto* same = std::get_if<proto::Request>(&*again); !same || *same != request)
    throw std::logic_error("a request changed when it was encoded: " + encoded);
  return encoded;
}

std::string meaning(const proto::Error& refusal) {
  const std::string sent = proto::encode(refusal);
  if (std::holds_alternative<proto::Error>(*memoised<proto::decode_server_message>(sent)))
    throw std::logic_error("a refusal does not decode: " + sent);
  return proto::encode(proto::Error{refusal.code, "", refusal.id});
}

std::string meaning_of_text(const std::string& message) {
  return std::visit([](const auto& either) { return meaning(either); }, *memoised<proto::decode_request>(message));
}

}  // namespace

Script read_script(const std::string& input) {
  Script script;
  std::istringstream lines(input);
  std::string line;
  for (int count = 0; count < most_lines && std::getline(lines, line); ++count) {
    if (line.empty()) continue;
    const auto choice = static_cast<unsigned char>(line.front());
    script.push_back(
        {choice % 4U % scripted_clients, sequels[choice / 4U % sequels.size()], choice >= 128, line.substr(1)});
  }
  return script;
}

std::size_t fingerprint(const Script& script) {
  std::string whole;
  for (const ScriptLine& line : script) {
    whole +=
        {static_cast<char>(line.client), static_cast<char>(line.sequel), static_cast<char>(line.moves_to_other_room)};
    whole += *memoised<meaning_of_text>(line.message);
  }
  return std::hash<std::string>()(whole);
}

}  // namespace isosweep::testing
