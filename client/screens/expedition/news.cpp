#include "client/screens/expedition/news.hpp"

#include <utility>

#include "client/screens/expedition/island_words.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/world/milestones.hpp"
#include "proto/enum_names.hpp"

namespace isosweep::screens {

void ExpeditionNews::receive(const proto::Welcome& welcome) {
  constexpr std::size_t most_names = 4;
  items_.clear();
  advanced_at_.reset();
  const auto seen = std::exchange(seen_, {welcome.game.id, welcome.game.sectors_cleared});
  proto::Meanwhile meanwhile = welcome.meanwhile.value_or(proto::Meanwhile{});
  // After a dropped connection, part of it may have happened before the player's eyes, and nobody knows whose part.
  if (const int missed = seen_.second - seen.second; seen.first == seen_.first && missed < meanwhile.sectors)
    meanwhile = {.sectors = missed, .pins = meanwhile.pins};
  knows_goal_ = false;
  if ((meanwhile.sectors <= 0 && meanwhile.sites.empty() && meanwhile.pins.empty()) || is_over(welcome.game.phase))
    return;
  missed_ = meanwhile;
  std::string text =
      meanwhile.sectors > 0 ? context_.tr("expedition.meanwhile.sectors", {{"count", meanwhile.sectors}}) : "";
  if (meanwhile.perfect > 0) text += ' ' + context_.tr("expedition.meanwhile.perfect", {{"count", meanwhile.perfect}});
  for (const auto& [key, count] : {std::pair("island.meanwhile.sites", meanwhile.sites.size()),
                                   std::pair("island.meanwhile.pins", meanwhile.pins.size())}) {
    if (count > 0) text += (text.empty() ? "" : " ") + context_.tr(key, {{"count", count}});
  }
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
  if (replica_.game().id != before.id) {
    advanced_at_.reset();
    missed_ = {};
  }
  if (replica_.game().id != before.id || is_over(replica_.game().phase)) return items_.clear();
  add_milestone(before);
  const world::Island& island = replica_.island();
  const bool has_new_goal = std::exchange(goal_, island.goal) != island.goal && island.goal;
  if (std::exchange(knows_goal_, true) && has_new_goal) {
    const proto::SiteInfo& site = *island.site(*island.goal);
    add({"goal", icon_of(site.kind), context_.tr("island.goal.new", {{"site", site_name(context_.texts, site)}}),
         context_.tr("island.gift." + std::string(proto::name_of(site.kind))), std::chrono::seconds(8),
         world::middle_of_sector(replica_.game().size(), site.sector)});
  }
  for (const proto::Event& event : update.events) add_event(event);
}

void ExpeditionNews::add_event(const proto::Event& event) {
  using std::chrono::seconds;
  const auto name_of = [this](PlayerId player) { return name_or_someone(context_.texts, replica_.name_of(player)); };
  if (const auto* landing = std::get_if<proto::Landing>(&event))
    add({"landing", "anchor", context_.tr("expedition.landing"), context_.tr("expedition.landing.about"), seconds(12),
         landing->tile});
  const auto* cleared = std::get_if<proto::SectorCleared>(&event);
  if (cleared != nullptr && cleared->player == replica_.me() && items_.empty())
    add({"sector", "tree", context_.tr(cleared->perfect ? "expedition.perfect" : "expedition.yours"), "", seconds(4)});
  if (const auto* reached = std::get_if<proto::SiteReached>(&event)) {
    const Site& site = reached->site;
    add({"site", icon_of(site.kind),
         context_.tr("island.reached", {{"site", site_name(context_.texts, {.kind = site.kind, .name = site.name})}}),
         context_.tr("island.reached." + std::string(proto::name_of(site.kind)), {{"name", name_of(reached->player)}}) +
             ' ' + context_.tr("island.rest"),
         seconds(20), world::middle_of_sector(replica_.game().size(), site.sector), site.sector});
  }
  const auto* freed = std::get_if<proto::Freed>(&event);
  if (freed != nullptr && (freed->player == replica_.me() || freed->helper == replica_.me())) {
    const bool helped = freed->helper == replica_.me();
    add({"freed", "heart",
         context_.tr(helped ? "island.freed.other" : "island.freed.me",
                     {{"name", name_of(helped ? freed->player : freed->helper)}}),
         "", seconds(4)});
  }
  if (const auto* hit = std::get_if<proto::MineHit>(&event); hit != nullptr && hit->shielded)
    add({"shielded", "shield", context_.tr("island.shielded", {{"name", name_of(hit->player)}}), "", seconds(8)});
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
