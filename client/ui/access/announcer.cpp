#include "client/ui/access/announcer.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/access/access_tree.hpp"

namespace isosweep::ui {

// Where nobody takes them, as on the desktop, the oldest make way.
void Announcer::say(Live level, std::string text) {
  constexpr std::size_t most_waiting = 256;
  if (waiting_.size() == most_waiting) waiting_.pop_front();
  if (!text.empty()) waiting_.emplace_back(level, std::move(text));
}

void Announcer::follow(const Element& root) {
  std::map<std::uint32_t, std::string> seen;
  follow(root, seen);
  said_ = std::move(seen);
}

void Announcer::follow(const Element& element, std::map<std::uint32_t, std::string>& seen) {
  if (!element.displayed()) return;
  if (element.options().live == Live::no) {
    for (const auto& child : element.children()) follow(*child, seen);
    return;
  }
  std::string text = spoken_text(element);
  std::string& gist = seen[element.serial()] = text;
  std::erase_if(gist, [](char letter) { return letter >= '0' && letter <= '9'; });
  if (const auto before = said_.find(element.serial()); before == said_.end() || before->second != gist)
    say(element.options().live, std::move(text));
}

Announcer::Speech Announcer::take(TimePoint now, Live wanted) {
  Speech speech;
  if (now >= spell_ends_)
    speech.left_out = static_cast<int>(std::max(std::exchange(in_spell_, 0), most_in_a_spell) - most_in_a_spell);
  for (auto& [level, text] : std::exchange(waiting_, {})) {
    if (level > wanted) continue;
    if (level != Live::own && in_spell_ == 0) spell_ends_ = now + spell;
    if (level == Live::own || ++in_spell_ <= most_in_a_spell) speech.lines.push_back(std::move(text));
  }
  return speech;
}

}  // namespace isosweep::ui
