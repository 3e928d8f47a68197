#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

// Black on white in every theme, as cameras expect. Nothing is added for a text that is too long.
void append_qr_code(Context& context, ui::Element& parent, const std::string& text);

}  // namespace isosweep::screens
