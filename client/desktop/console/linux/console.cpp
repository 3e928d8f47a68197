#include "client/desktop/console/console.hpp"

#include <iostream>

namespace isosweep::desktop {

void use_plain_streams() {}
void show_output(const std::string& text) { std::cout << text; }
void show_failure(const std::string& text) { std::cerr << text; }

}  // namespace isosweep::desktop
