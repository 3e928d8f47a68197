#pragma once

#include <functional>

#include "client/screens/context.hpp"
#include "proto/server_messages.hpp"

namespace isosweep::screens {

inline constexpr std::size_t max_rooms_shown = 50;

using RoomChoice = std::function<void(const std::string& room, bool watch)>;

// Brings the rows up to date. Rows that stay are kept, so a refresh disturbs neither the focus nor a click.
void show_rooms(const Context& context, ui::Element& list, std::vector<proto::RoomSummary> rooms,
                const RoomChoice& on_choice);

}  // namespace isosweep::screens
