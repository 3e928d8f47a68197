#include "client/screens/expedition/news.hpp"

#include <utility>

#include "client/screens/game/phrases.hpp"
#include "client/world/milestones.hpp"

namespace isosweep::screens {

void ExpeditionNews::receive(const proto::Welcome& welcome) {
  constexpr std::size_t most_names = 4;
  items_.clear();
  advanced_at_.reset();
  const auto seen = std::exchange(seen_, {welcome.game.id, welcome.game.sectors_cleared});
  proto::Meanwhile meanwhile = welcome.meanwhile.value_or(proto::Meanwhile{});
  // After a dropped connection, part of it may have happened before the player's eyes, and nobody knows whose part.
  if (const int missed = seen_.second - seen.second; seen.first == seen_.first && missed < meanwhile.sectors)
    meanwhile = {.sectors = missed};
  if (meanwhile.sectors <= 0 || is_over(welcome.game.phase)) return;
  std::string text = context_.tr("expedition.meanwhile.sectors", {{"count", meanwhile.sectors}});
  if (meanwhile.perfect > 0) text += ' ' + context_.tr("expedition.meanwhile.perfect", {{"count", meanwhile.perfect}});
  for (std::size_t index = 0; index < std::min(meanwhile.scores.size(), most_names); ++index) {
    const proto::Score& score = meanwhile.scores[index];
    text += (index == 0 ? "\n" : " · ") +
            context_.tr("expedition.meanwhile.share",
                        {{"name", name_or_someone(context_.texts, score.name)}, {"count", score.sectors}});
  }
  add({"meanwhile", "clock", context_.tr("expedition.meanwhile"), text, std::chrono::seconds(30)});
}

void ExpeditionNews::receive(const proto::Update& update, const proto::GameInfo& before) {
  seen_ = {replica_.game().id, replica_.game().sectors_cleared};
  if (replica_.game().id != before.id) advanced_at_.reset();
  if (replica_.game().id != before.id || is_over(replica_.game().phase)) return items_.clear();
  add_milestone(before);
  for (const proto::Event& event : update.events) {
    if (const auto* landing = std::get_if<proto::Landing>(&event)) {
      add({"landing", "anchor", context_.tr("expedition.landing"), context_.tr("expedition.landing.about"),
           std::chrono::seconds(12), landing->tile});
    }
    const auto* cleared = std::get_if<proto::SectorCleared>(&event);
    if (cleared != nullptr && cleared->player == replica_.me() && items_.empty()) {
      add({"sector", "tree", context_.tr(cleared->perfect ? "expedition.perfect" : "expedition.yours"), "",
           std::chrono::seconds(4)});
    }
  }
}

void ExpeditionNews::advance(Clock::time_point now) {
  const Clock::duration passed = now - std::exchange(advanced_at_, now).value_or(now);
  if (items_.empty()) return;
  items_.front().left -= passed;
  if (items_.front().left <= Clock::duration{}) dismiss();
}

void ExpeditionNews::dismiss() {
  if (!items_.empty()) items_.pop_front();
}

// The latest goes first, since its sound is heard now. It replaces any of its topic, so the list stays short.
void ExpeditionNews::add(Item item) {
  std::erase_if(items_, [&](const Item& other) { return other.topic == item.topic || other.topic == "sector"; });
  items_.push_front(std::move(item));
}

void ExpeditionNews::add_milestone(const proto::GameInfo& before) {
  const proto::GameInfo& game = replica_.game();
  const auto milestone = world::milestone_passed(before.sectors_cleared, game.sectors_cleared, game.sectors);
  if (!milestone) return;
  const std::string title = milestone->percent > 0
                                ? context_.tr("expedition.milestone." + std::to_string(milestone->percent))
                                : context_.tr("expedition.milestone", {{"count", milestone->sectors}});
  add({"milestone", "star", title, context_.tr("expedition.to_go", {{"count", game.sectors - game.sectors_cleared}}),
       std::chrono::seconds(7)});
}

}  // namespace isosweep::screens
