#include <windows.h>
// It needs those above.
#include <mmsystem.h>

#include <algorithm>
#include <array>
#include <vector>

#include "client/desktop/sound_device/sound_device.hpp"

namespace isosweep::desktop {
namespace {

// One sound's own stream. The system mixes the streams.
class Voice {
 public:
  Voice() = default;
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice() {
    if (stream_ == nullptr) return;
    stop();
    waveOutClose(stream_);
  }

  bool play(audio::Sound sound, int volume) {
    if (stream_ == nullptr && !open(sound)) return false;
    stop();
    // Squared, so that the steps of the slider sound even.
    std::transform(samples_.begin(), samples_.end(), playing_.begin(),
                   [volume](int sample) { return static_cast<std::int16_t>(sample * volume * volume / 10'000); });
    block_ = {};
    block_.lpData = reinterpret_cast<char*>(playing_.data());
    block_.dwBufferLength = static_cast<DWORD>(playing_.size() * sizeof(std::int16_t));
    return waveOutPrepareHeader(stream_, &block_, sizeof block_) == MMSYSERR_NOERROR &&
           waveOutWrite(stream_, &block_, sizeof block_) == MMSYSERR_NOERROR;
  }

 private:
  bool open(audio::Sound sound) {
    samples_ = playing_ = audio::synthesise(sound);
    const WAVEFORMATEX mono{WAVE_FORMAT_PCM, 1, audio::sample_rate, audio::sample_rate * 2, 2, 16, 0};
    if (waveOutOpen(&stream_, WAVE_MAPPER, &mono, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) stream_ = nullptr;
    return stream_ != nullptr;
  }

  void stop() {
    if ((block_.dwFlags & WHDR_PREPARED) == 0) return;
    waveOutReset(stream_);
    waveOutUnprepareHeader(stream_, &block_, sizeof block_);
  }

  HWAVEOUT stream_ = nullptr;
  WAVEHDR block_{};
  std::vector<std::int16_t> samples_;
  std::vector<std::int16_t> playing_;
};

class WaveOutDevice final : public SoundDevice {
 public:
  bool play(audio::Sound sound, int volume) override {
    return voices_.at(static_cast<std::size_t>(sound)).play(sound, volume);
  }

 private:
  // One each, so that a crowd's moves restart a sound and do not pile up.
  std::array<Voice, audio::sound_count> voices_;
};

}  // namespace

std::unique_ptr<SoundDevice> open_sound_device() { return std::make_unique<WaveOutDevice>(); }

}  // namespace isosweep::desktop
