#pragma once

#include <functional>
#include <random>

#include "client/bots/bot_moves.hpp"
#include "client/bots/bot_scout.hpp"
#include "client/world/replica.hpp"

namespace isosweep::bots {

struct BotHabits {
  double pace = 1;  // moves a second
  bool first_click = false;
  bool guess = false;
  bool restart = false;
  int team = 0;  // to join in a race
};

// A race goes on until every team is done.
inline bool has_ended(const proto::GameInfo& game) {
  return game.rules.traits().teams ? game.race == proto::RaceStage::finished : is_over(game.phase);
}

// One headless player's decisions. It knows only what the server shows to anyone, and time is passed in.
class Bot {
 public:
  using TimePoint = world::TimePoint;
  using Send = std::function<void(proto::Request)>;

  // Bots head for different parts of the board by their `number`, from 0. The leader alone does what must be done
  // once: the first click or a race's start, the next game, and a guess that all can see.
  Bot(BotHabits habits, int number, Send send);
  void lead() { leads_ = true; }

  void receive(const proto::Welcome& welcome, TimePoint now);
  void receive(const proto::Update& update, TimePoint now);
  void receive(const proto::Error& error, TimePoint now);
  // Does what is due. Returns when to be called again, unless a message comes first.
  TimePoint act(TimePoint now);

  [[nodiscard]] const world::Replica& replica() const { return replica_; }

 private:
  struct Plan {
    proto::RequestBody move;
    TilePos tile;
    Cell seen = Cell::covered;
    std::optional<int> revealed{};  // for a guess, which any news calls off
    TimePoint due{};
  };

  void begin_game(TimePoint now);
  void think(TimePoint now);
  bool show_a_number(TimePoint now);
  void lead_the_room(TimePoint now);
  void plan(Plan plan, TimePoint now);
  void carry_out(TimePoint now);
  void glide(TimePoint now);
  void search_elsewhere(TimePoint now);
  void ask_for_a_guess();
  void look_at(TilePos tile);
  void request(proto::RequestBody body);
  [[nodiscard]] bool sees_all() const { return view_ == replica_.game().size().rect(); }
  [[nodiscard]] Mode mode() const { return replica_.game().rules.mode; }
  [[nodiscard]] bool may_guess() const;
  [[nodiscard]] world::Clock::duration move_time() const;

  BotHabits habits_;
  int number_;
  Send send_;
  bool leads_ = false;
  std::mt19937 random_;
  world::Replica replica_;
  BotMoves moves_;
  BotScout scout_;

  TileRect view_;
  TilePos home_;
  TilePos focus_;
  TilePos cursor_;
  std::optional<Plan> plan_;
  proto::RequestId last_request_ = 0;
  bool awaits_answer_ = false;
  TimePoint resume_at_;
  TimePoint moved_at_;
  TimePoint changed_at_;  // when the game's counters last did
  std::optional<world::Revision> stuck_at_;
  bool chose_team_ = false;
  int barren_looks_ = 0;
  bool searched_everywhere_ = false;
  int asked_at_revealed_ = 0;
};

}  // namespace isosweep::bots
