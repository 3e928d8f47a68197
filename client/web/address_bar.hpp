#pragma once

#include "client/screens/route.hpp"

// The program's side of page/address_bar.js.
namespace isosweep::web {

std::optional<screens::Route> take_route();
void show_route(const screens::Route& route, int layers);

}  // namespace isosweep::web
