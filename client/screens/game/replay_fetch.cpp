#include "client/screens/game/replay_fetch.hpp"

#include <ctime>
#include <iomanip>
#include <sstream>

#include "client/platform/atomic_file.hpp"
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

template <typename Value>
bool is_ready(const std::future<Value>& future) {
  return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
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
        if (error) return context_.notify(error_text(context_, *error));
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
    if (is_ready(reading_)) return reading_.get();
    if (is_ready(saving_)) context_.notify(context_.tr("game.replay.saved", {{"path", saving_.get().string()}}));
  } catch (const std::runtime_error& error) {
    context_.notify(context_.tr("game.replay.failed", {{"text", error.what()}}));
  }
  return std::nullopt;
}

void ReplayFetch::finish(Purpose purpose) {
  if (purpose == Purpose::watch) {
    reading_ = std::async(std::launch::async, [bytes = std::move(bytes_)] { return formats::read_replay(bytes); });
    return;
  }
  // The room's name is taken from our own address: a server must not choose where we write.
  std::filesystem::path path = context_.replay_folder() / replay_file_name(session_.seat().address.room);
  saving_ = std::async(std::launch::async, [path = std::move(path), bytes = std::move(bytes_)] {
    formats::read_replay(bytes);
    platform::write_atomically(path, bytes);
    return path;
  });
}

}  // namespace isosweep::screens
