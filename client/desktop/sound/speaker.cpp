#include "client/desktop/sound/speaker.hpp"

#include <utility>

namespace isosweep::desktop {

Speaker::Speaker(Opener open, std::chrono::milliseconds quiet_spell)
    : open_(std::move(open)), quiet_spell_(quiet_spell), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Speaker::play(audio::Sound sound, int volume) {
  if (volume <= 0) return;
  const std::lock_guard lock(mutex_);
  waiting_[sound] = volume;
  wake_.notify_one();
}

void Speaker::run(const std::stop_token& stop) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::minutes retry_pause{1};
  std::unique_ptr<SoundDevice> device;
  Clock::time_point next_try;
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    const auto asked = [this] { return !waiting_.empty(); };
    const bool wanted = device ? wake_.wait_for(lock, stop, quiet_spell_, asked) : wake_.wait(lock, stop, asked);
    const auto sounds = std::exchange(waiting_, {});
    lock.unlock();

    if (!wanted) device.reset();
    if (wanted && !device && Clock::now() >= next_try) device = open_();
    for (const auto& [sound, volume] : sounds) {
      if (!device || device->play(sound, volume)) continue;
      device.reset();
      next_try = Clock::now() + retry_pause;
    }
  }
}

}  // namespace isosweep::desktop
