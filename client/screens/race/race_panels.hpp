#pragma once

#include "client/screens/game/visit.hpp"
#include "client/screens/race/team_list.hpp"

namespace isosweep::screens {

// What the card beside the board is about. There is none while the player is racing.
enum class RaceCard : std::uint8_t { none, gathering, waiting, watching, finished };

// The card that the player has put away, and in which game.
using DismissedRaceCard = std::pair<GameId, RaceCard>;

// Asks first.
void end_race(Context& context, session::Session& session);

// A race's part of the HUD: the card, the countdown, and the standings in the scoreboard's place.
class RacePanels {
 public:
  struct Places {
    ui::Element& card;
    ui::Element& standings;
    ui::Element& countdown;
  };

  RacePanels(Context& context, Visit& visit, Places places, DismissedRaceCard& dismissed);

  // Returns whether the card came, went or changed its size.
  bool update(Clock::time_point now);
  // Each returns whether there was anything to do.
  bool dismiss_card();
  bool restore_card();

  // Null while none shows.
  [[nodiscard]] const ui::Element* card() const { return card_.hidden() ? nullptr : &card_; }
  [[nodiscard]] const ui::Element& standings() const { return standings_; }

 private:
  [[nodiscard]] RaceCard wanted_card() const;
  [[nodiscard]] std::pair<std::string, std::string> heading() const;
  [[nodiscard]] std::string evening_text() const;
  void build_card();
  void fill_card();
  void count_down(Clock::time_point now);

  Context& context_;
  Visit& visit_;
  session::Session& session_;
  DismissedRaceCard& dismissed_;
  ui::Element& card_;
  ui::Element& standings_;
  ui::Element& countdown_;
  RaceCard shown_ = RaceCard::none;
  std::optional<Teams> teams_shown_;
  world::Revision revision_ = 0;
  proto::GameInfo game_shown_;
};

}  // namespace isosweep::screens
