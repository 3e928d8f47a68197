#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/screens/modes/mode_choice.hpp"
#include "common/formats/board_file.hpp"
#include "proto/client_messages.hpp"

namespace isosweep::screens {

// The new-game dialog's fields, as typed.
struct SettingsForm {
  std::string width{};
  std::string height{};
  std::string mines{};
  std::string lives{};
  std::optional<bool> no_guess{};
  const formats::BoardFile* file = nullptr;  // if given, in place of the size and mines
  GameKind kind{};
};

struct FormProblem {
  std::string field;  // its name in SettingsForm
  std::string text;   // a sentence in the player's language
};

std::variant<proto::Settings, FormProblem> read_settings_form(const Context& context, const SettingsForm& form,
                                                              int max_tiles);

}  // namespace isosweep::screens
