#pragma once

#include "client/screens/modes/game_kind.hpp"
#include "common/board/presets.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::screens {

// The controls that choose a kind of game, in the forms for a new game and a new room.
// A choice is never changed for the player: what does not go with it is disabled, with the reason below.
//
// The form gets the class `kind-` and the mode's name, also `kind-daily` and `guessing` where they
// apply, and a change event for each choice. Copies share one choice.
class ModeChoice {
 public:
  // Unless `mode_chosen`, the mode is only a default, which follows the preset.
  ModeChoice(const Context& context, ui::Element& form, GameKind first, bool mode_chosen);

  void append_modes(ui::Element& parent) const;
  void append_guesses(ui::Element& parent) const;
  void append_levels(ui::Element& parent) const;
  // Each adds the line of reasons for some of the form's own controls, and disables those as needed.
  void restrict_presets(ui::Element& parent, const std::string& id_prefix) const;
  void restrict_files(ui::Element& parent, const std::string& field_id, const std::string& button_id) const;
  void restrict_unlimited_lives(ui::Element& parent, const std::string& id) const;

  // Until a mode is chosen, a preset from Party upwards is an expedition.
  void suit_preset(const Preset& preset) const;
  void set_board(const BoardChoice& board) const;
  [[nodiscard]] GameKind kind() const;

 private:
  struct State;

  std::shared_ptr<State> state_;
};

// Whether a board of this size is an expedition by default.
bool suits_expedition(BoardSize size);

}  // namespace isosweep::screens
