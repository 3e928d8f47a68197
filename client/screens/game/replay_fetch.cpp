#include "client/screens/game/replay_fetch.hpp"

#include <ctime>
#include <iomanip>
#include <sstream>

#include "client/screens/game/phrases.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {
namespace {

std::string replay_file_name(const std::string& room) {
  const std::time_t now = std::time(nullptr);
  std::ostringstream name;
  name << std::put_time(std::localtime(&now), "%Y-%m-%d-%H%M%S") << '-' << room << ".isoreplay";
  return name.str();
}

}  // namespace

void ReplayFetch::start(GameId game, Purpose purpose) {
  if (busy()) return;
  downloading_ = true;
  bytes_.clear();
  session_.ask(
      proto::GetReplay{},
      [this, purpose](const proto::Error* error) {
        downloading_ = false;
        if (error) return context_.window.notify(error_text(context_.texts, *error));
        finish(purpose);
      },
      game);
}

// The reader refuses a file that is too large or has a piece missing, so nothing more needs checking here.
void ReplayFetch::receive(const proto::ReplayPart& part) {
  if (downloading_ && bytes_.size() <= formats::max_replay_bytes && part.offset == std::ssize(bytes_))
    bytes_ += part.data;
}

std::optional<game::Replay> ReplayFetch::poll() {
  try {
    if (auto replay = reading_.poll()) return replay;
    if (const auto place = saving_.poll()) context_.window.notify(context_.tr("game.replay.saved", {{"path", *place}}));
  } catch (const std::runtime_error& error) {
    context_.window.notify(context_.tr("game.replay.failed", {{"text", error.what()}}));
  }
  return std::nullopt;
}

void ReplayFetch::finish(Purpose purpose) {
  if (purpose == Purpose::watch) {
    reading_ = {context_.platform.background, [bytes = std::move(bytes_)] { return formats::read_replay(bytes); }};
    return;
  }
  // The room's name is taken from our own address: a server must not choose where we write.
  const std::string name = replay_file_name(session_.room().destination.address.room);
  saving_ = {context_.platform.background, [replays = context_.platform.replays, name, bytes = std::move(bytes_)] {
               formats::read_replay(bytes);
               replays->write(name, bytes);
               return replays->location(name);
             }};
}

}  // namespace isosweep::screens
