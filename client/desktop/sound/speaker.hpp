#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "client/audio/sound.hpp"

namespace isosweep::desktop {

// An open sound device.
class SoundDevice {
 public:
  virtual ~SoundDevice() = default;
  // Returns false if nothing can be heard.
  virtual bool play(audio::Sound sound, int volume) = 0;
};

// Plays sounds from a thread of its own, because opening a device can take a good part of a second. An open device
// mixes silence all the time, so it is closed after a quiet spell. Without a device, sounds are dropped.
class Speaker {
 public:
  using Opener = std::function<std::unique_ptr<SoundDevice>()>;

  explicit Speaker(Opener open, std::chrono::milliseconds quiet_spell = std::chrono::seconds(10));

  // `volume` is in percent. Never blocks.
  void play(audio::Sound sound, int volume);

 private:
  void run(const std::stop_token& stop);

  Opener open_;
  std::chrono::milliseconds quiet_spell_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::map<audio::Sound, int> waiting_;
  std::jthread thread_;
};

}  // namespace isosweep::desktop
