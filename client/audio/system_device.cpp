#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <array>

#include "client/audio/speaker.hpp"

namespace isosweep::audio {
namespace {

// SFML holds the device open for as long as any of its sounds or buffers exists.
class SfmlDevice : public Device {
 public:
  bool play(Sound sound, int volume) override {
    const auto index = static_cast<std::size_t>(sound);
    sf::Sound& voice = voices_.at(index);
    if (voice.getBuffer() == nullptr) {
      const auto samples = synthesise(sound);
      if (!buffers_.at(index).loadFromSamples(samples.data(), samples.size(), 1, sample_rate)) return false;
      voice.setBuffer(buffers_.at(index));
    }
    // Squared, so that the steps of the slider sound even.
    voice.setVolume(static_cast<float>(volume * volume) / 100);
    voice.play();
    works_ = works_ || voice.getStatus() == sf::Sound::Playing;
    return works_;
  }

 private:
  std::array<sf::SoundBuffer, sound_count> buffers_;
  // One each, so that a crowd's moves restart a sound and do not pile up.
  std::array<sf::Sound, sound_count> voices_;
  bool works_ = false;
};

}  // namespace

std::unique_ptr<Device> open_system_device() { return std::make_unique<SfmlDevice>(); }

}  // namespace isosweep::audio
