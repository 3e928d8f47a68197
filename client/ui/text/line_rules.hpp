#pragma once

#include <string>
#include <string_view>

namespace isosweep::ui {

// For each byte of the text, whether the platform's text engine may start a line there, as 1 or 0. The desktop's is in
// ../native, and the page's in client/web.
std::string may_start_line(std::string_view text);

}  // namespace isosweep::ui
