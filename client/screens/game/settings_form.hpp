#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/screens/modes/game_kind.hpp"
#include "common/formats/board_file.hpp"
#include "proto/client_messages.hpp"

namespace isosweep::screens {

// The new-game dialog's fields, as typed.
struct SettingsForm {
  std::string width{};
  std::string height{};
  std::string mines{};
  std::string lives{};
  const formats::BoardFile* file = nullptr;  // if given, in place of the size and mines
  GameKind kind{};
};

struct FormProblem {
  std::string field;  // its name in SettingsForm
  std::string text;   // a sentence in the player's language
};

// What the form offers after a game with these rules, to a player who last chose `guesses`. Somebody else's wish for
// guesses is taken over only as far as their board leaves no other way.
GameKind first_kind(const Rules& rules, Guesses guesses);
// As far as the fields make sense, and leaving the file out.
BoardChoice typed_board(const SettingsForm& form);
std::variant<proto::Settings, FormProblem> read_settings_form(const Context& context, const SettingsForm& form,
                                                              int max_tiles);

}  // namespace isosweep::screens
