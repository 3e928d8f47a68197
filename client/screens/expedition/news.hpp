#pragma once

#include <deque>

#include "client/screens/context.hpp"
#include "client/world/replica.hpp"

namespace isosweep::screens {

// What an expedition has to tell, one thing after another: what happened while the player was away, milestones, sites,
// goals, landings, rescues and the player's own sectors. The banner shows it.
class ExpeditionNews {
 public:
  struct Item {
    std::string topic{};  // its class in the style sheet
    std::string icon{};
    std::string title{};
    std::string text{};
    Clock::duration left{};
    std::optional<TilePos> place{};
    std::optional<TilePos> site{};  // a sector
  };

  ExpeditionNews(const Context& context, const world::Replica& replica) : context_(context), replica_(replica) {}

  // The replica has already taken these.
  void receive(const proto::Welcome& welcome);
  void receive(const proto::Update& update, const proto::GameInfo& before);
  void advance(Clock::time_point now);
  void dismiss();

  // As of the latest welcome that had news.
  [[nodiscard]] const proto::Meanwhile& missed() const { return missed_; }
  // Null if there is nothing to tell.
  [[nodiscard]] const Item* current() const { return items_.empty() ? nullptr : &items_.front(); }

 private:
  void add(Item item);
  void add_event(const proto::Event& event);
  void add_milestone(const proto::GameInfo& before);

  const Context& context_;
  const world::Replica& replica_;
  std::deque<Item> items_;
  proto::Meanwhile missed_;
  std::optional<TilePos> goal_;
  bool knows_goal_ = false;      // a goal that was there on arrival is no news
  std::pair<GameId, int> seen_;  // a game, and how many of its sectors the player knows to be cleared
  std::optional<Clock::time_point> advanced_at_;
};

}  // namespace isosweep::screens
