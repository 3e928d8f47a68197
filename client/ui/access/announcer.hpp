#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "client/ui/element.hpp"

namespace isosweep::ui {

// Gathers what a screen reader is to say unasked. What is the player's own always passes; the rest is rationed, so that
// a crowd cannot drown it.
class Announcer {
 public:
  using TimePoint = std::chrono::steady_clock::time_point;
  static constexpr std::size_t most_in_a_spell = 3;
  static constexpr std::chrono::seconds spell{6};

  struct Speech {
    std::vector<std::string> lines{};
    int left_out = 0;  // in the spell that has just ended
  };

  void say(Live level, std::string text);
  // Says the text of each live element that has appeared or changed. A change of digits alone, as in a countdown, is
  // none.
  void follow(const Element& root);
  // Those up to `wanted`.
  Speech take(TimePoint now, Live wanted);

 private:
  void follow(const Element& element, std::map<std::uint32_t, std::string>& seen);

  std::deque<std::pair<Live, std::string>> waiting_;
  std::map<std::uint32_t, std::string> said_;  // by serial, without digits
  TimePoint spell_ends_{};
  std::size_t in_spell_ = 0;
};

}  // namespace isosweep::ui
