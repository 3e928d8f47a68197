#pragma once

#include <deque>

#include "client/screens/modes/mode_panels.hpp"

namespace isosweep::screens {

// The mines that this player hits, each with the board as they saw it when they clicked.
class OwnHits {
 public:
  OwnHits(Context& context, session::Session& session) : context_(context), session_(session) {}

  // Before the move is sent. Only the tiles in `view` are up to date.
  void note_move(world::Move move, TileRect view);
  void receive(const proto::Update& update);
  // For some seconds after a hit, while the game goes on: the verdict, and a way to ask why.
  [[nodiscard]] BannerMessage news() const;

 private:
  struct Click {
    world::Move move;
    GameId game = 0;
    VisibleArea before;
  };
  struct Hit {
    Click click;
    TilePos tile;
    Clock::time_point until{};
    std::optional<bool> safe_move{};
  };
  void ask_why(const Hit& hit) const;

  Context& context_;
  session::Session& session_;
  std::deque<Click> clicks_;  // the latest first
  std::optional<Hit> hit_;
};

}  // namespace isosweep::screens
