#include <algorithm>
#include <cstdlib>
#include <exception>

#include "client/desktop/app/options.hpp"
#include "client/desktop/app/run.hpp"
#include "client/desktop/console/console.hpp"

int main(int count, char** arguments) {
  try {
    const auto parsed = isosweep::desktop::parse_options(count, arguments);
    if (const auto* text = std::get_if<std::string>(&parsed)) {
      isosweep::desktop::show_output(*text);
    } else {
      isosweep::desktop::run(std::get<isosweep::desktop::Options>(parsed));
    }
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::string line = error.what();
    std::replace(line.begin(), line.end(), '\n', ' ');
    isosweep::desktop::show_failure("isosweep: " + line + '\n');
    return EXIT_FAILURE;
  }
}
