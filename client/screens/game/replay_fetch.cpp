#include "client/screens/game/replay_fetch.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "client/screens/files/file_error.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/widgets.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::screens {
namespace {

std::string replay_file_name(const std::string& room) {
  return fmt::format("{:%Y-%m-%d-%H%M%S}-{}.isoreplay", fmt::localtime(std::time(nullptr)), room);
}

}  // namespace

void ReplayFetch::append_buttons(ui::Element& parent, const std::function<GameId()>& game) {
  auto& row = parent.append("div", {.classes = {"buttons"}});
  append_button(row,
                {.id = "watch-replay", .classes = {"small"}, .icon = "film", .text = context_.tr("game.result.watch")},
                [this, game] { start(game(), Purpose::watch); });
  append_button(row,
                {.id = "save-replay", .classes = {"small"}, .icon = "save", .text = context_.tr("game.result.save")},
                [this, game] { start(game(), Purpose::save); });
}

void ReplayFetch::start(GameId game, Purpose purpose) {
  if (busy()) return;
  downloading_ = true;
  downloads_.get(game, [this, purpose](const session::ReplayDownloads::Bytes& bytes, const proto::Error* error) {
    downloading_ = false;
    if (error) return context_.window.notify(error_text(context_.texts, *error));
    finish(purpose, bytes);
  });
}

void ReplayFetch::poll() {
  try {
    if (auto replay = reading_.poll()) context_.navigator.push(way_to_replay(std::move(*replay), start_));
    if (const auto place = saving_.poll()) context_.window.notify(context_.tr("game.replay.saved", {{"path", *place}}));
  } catch (const std::runtime_error& error) {
    context_.window.notify(context_.tr("game.replay.failed", {{"text", file_error_text(context_.texts, error)}}));
  }
}

void ReplayFetch::finish(Purpose purpose, const session::ReplayDownloads::Bytes& bytes) {
  const Platform& platform = context_.platform;
  // The room's name is taken from our own address: a server must not choose where we write. That of a solo room is its
  // key.
  const std::string name =
      replay_file_name(session_.room().solo() && platform.origin ? "solo" : session_.room().destination.address.room);
  if (purpose != Purpose::save) {
    start_ = purpose == Purpose::watch ? ReplayStart::beginning : ReplayStart::last_hit;
    reading_ = {platform.background, [bytes] { return formats::read_replay(*bytes); }};
  } else if (platform.download) {
    platform.download(name, *bytes);
  } else {
    saving_ = {platform.background, [replays = platform.replays, name, bytes] {
                 formats::read_replay(*bytes);
                 replays->write(name, *bytes);
                 return replays->location(name);
               }};
  }
}

}  // namespace isosweep::screens
