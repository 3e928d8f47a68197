#pragma once

#include <exception>
#include <string>

#include "client/settings/translations.hpp"

namespace isosweep::screens {

// Why reading or writing a file failed, in the player's language.
std::string file_error_text(const settings::Translations& texts, const std::exception& error);

}  // namespace isosweep::screens
