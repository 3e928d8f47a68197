#include "client/audio/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace isosweep::audio {
namespace {

// A struck tone that dies away. Times are in seconds and pitches in hertz.
struct Note {
  double start = 0;
  double length = 0;
  double pitch = 0;
  double loudness = 0;
  double glide = 1;  // the pitch at the end, as a multiple of the first
  double noise = 0;  // the share that is rumble, below the pitch, rather than tone
};

constexpr double c5 = 523.25;
constexpr double d5 = 587.33;
constexpr double e5 = 659.26;
constexpr double g5 = 783.99;
constexpr double a5 = 880;
constexpr double c6 = 1046.5;

std::vector<Note> arpeggio(std::initializer_list<double> pitches, double gap, double length, double loudness) {
  std::vector<Note> notes;
  for (const double pitch : pitches)
    notes.push_back({gap * static_cast<double>(notes.size()), length, pitch, loudness});
  return notes;
}

// The tunes keep to one pentatonic scale, so sounds that overlap still agree.
std::vector<Note> score_of(Sound sound) {
  switch (sound) {
    case Sound::reveal:
      return {{0, 0.09, c5, 0.3, 0.8}};
    case Sound::flood:
      return arpeggio({c5, d5, e5, g5, a5, c6}, 0.035, 0.22, 0.17);
    case Sound::flag:
      return {{0, 0.12, g5 / 2, 0.34, 1.7}};
    case Sound::unflag:
      return {{0, 0.12, d5, 0.26, 0.6}};
    case Sound::mine:
      return {{0, 0.9, 900, 0.6, 0.08, 1}, {0, 0.6, 110, 0.4, 0.3}};
    case Sound::win:
      return arpeggio({c5, e5, g5, c6, 2 * e5, 2 * g5}, 0.1, 1.1, 0.22);
    case Sound::lose:
      return arpeggio({a5 / 2, e5 / 2, c5 / 2, a5 / 4}, 0.2, 0.9, 0.3);
    case Sound::chat:
      return arpeggio({e5, a5}, 0.07, 0.2, 0.2);
    case Sound::marker:
      return {{0, 0.5, 2 * d5, 0.26}, {0.16, 0.5, 2 * d5, 0.1}};
    case Sound::hint:
      return arpeggio({g5, c6, 2 * e5}, 0.06, 0.4, 0.16);
    case Sound::sector:
      return arpeggio({g5 / 2, c5, e5, g5}, 0.07, 0.6, 0.2);
    case Sound::milestone:
      return arpeggio({g5, e5, g5, c6, a5, c6, 2 * e5}, 0.11, 0.7, 0.2);
    case Sound::landing:
      return arpeggio({c5 / 2, g5 / 2}, 0.22, 0.8, 0.28);
    case Sound::countdown:
      return {{0, 0.3, c5, 0.34}};
    case Sound::go:
      return {{0, 0.8, c6, 0.3}, {0, 0.8, g5, 0.16}};
    case Sound::click:
      break;
  }
  return {{0, 0.04, a5, 0.16, 0.7}};
}

void mix_note(std::vector<double>& mix, const Note& note) {
  constexpr double turn = 2 * std::numbers::pi;
  constexpr double attack_samples = 0.003 * sample_rate;
  const auto first = static_cast<std::size_t>(note.start * sample_rate);
  const auto count = static_cast<std::size_t>(note.length * sample_rate);
  mix.resize(std::max(mix.size(), first + count));
  std::uint32_t random = 1;
  const double slide = std::pow(note.glide, 1.0 / static_cast<double>(count));
  double step = turn * note.pitch / sample_rate;
  double phase = 0;
  double rumble = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const double left = 1 - static_cast<double>(i) / static_cast<double>(count);
    step *= slide;
    phase += step;
    random = random * 1'664'525 + 1'013'904'223;
    rumble += step * (random / 2147483648.0 - 1 - rumble);
    const double tone = 0.8 * std::sin(phase) + 0.2 * left * std::sin(2 * phase);
    const double wave = note.noise == 0 ? tone : (1 - note.noise) * tone + note.noise * std::tanh(6 * rumble);
    // Rising from silence and falling back to it keeps the speaker from popping.
    const double envelope = std::min(1.0, static_cast<double>(i) / attack_samples) * left * left * left;
    mix[first + i] += note.loudness * envelope * wave;
  }
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  std::vector<double> mix;
  for (const Note& note : score_of(sound)) mix_note(mix, note);
  std::vector<std::int16_t> samples(mix.size());
  std::transform(mix.begin(), mix.end(), samples.begin(),
                 [](double level) { return static_cast<std::int16_t>(32'767 * std::tanh(level)); });
  return samples;
}

}  // namespace isosweep::audio
