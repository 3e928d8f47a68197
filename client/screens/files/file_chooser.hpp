#pragma once

#include "client/screens/context.hpp"

namespace isosweep::screens {

struct ChosenFile {
  std::string name{};  // with its folder, where that is known
  // For any thread. Throws std::system_error.
  std::function<std::string()> read{};
};

bool can_choose_file(const Context& context);
// Opens the system's picker, or else a dialog that browses the disk. `on_chosen` is called only while `owner` shows.
void choose_file(Context& context, ui::Element& owner, std::string title, std::size_t max_bytes,
                 std::function<void(ChosenFile)> on_chosen);

}  // namespace isosweep::screens
