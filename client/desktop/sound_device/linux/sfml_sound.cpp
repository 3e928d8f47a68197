#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Config.hpp>
#include <array>
#include <optional>
#include <span>

#include "client/desktop/sound_device/sound_device.hpp"

namespace isosweep::desktop {
namespace {

bool load_mono(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples) {
#if SFML_VERSION_MAJOR >= 3
  return buffer.loadFromSamples(samples.data(), samples.size(), 1, audio::sample_rate, {sf::SoundChannel::Mono});
#else
  return buffer.loadFromSamples(samples.data(), samples.size(), 1, audio::sample_rate);
#endif
}

// SFML holds the device open for as long as any of its sounds or buffers exists.
class SfmlSoundDevice : public SoundDevice {
 public:
  bool play(audio::Sound sound, int volume) override {
    const auto index = static_cast<std::size_t>(sound);
    std::optional<sf::Sound>& voice = voices_.at(index);
    if (!voice) {
      if (!load_mono(buffers_.at(index), audio::synthesise(sound))) return false;
      voice.emplace(buffers_.at(index));
    }
    // Squared, so that the steps of the slider sound even.
    voice->setVolume(static_cast<float>(volume * volume) / 100);
    voice->play();
    works_ = works_ || voice->getStatus() == sf::Sound::Status::Playing;
    return works_;
  }

 private:
  std::array<sf::SoundBuffer, audio::sound_count> buffers_;
  // One each, so that a crowd's moves restart a sound and do not pile up.
  std::array<std::optional<sf::Sound>, audio::sound_count> voices_;
  bool works_ = false;
};

}  // namespace

std::unique_ptr<SoundDevice> open_sound_device() { return std::make_unique<SfmlSoundDevice>(); }

}  // namespace isosweep::desktop
