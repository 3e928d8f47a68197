#include <algorithm>
#include <cstdlib>
#include <exception>
#include <iostream>

#include "client/app/application.hpp"
#include "client/app/options.hpp"

int main(int count, char** arguments) {
  try {
    const auto parsed = isosweep::app::parse_options(count, arguments);
    if (const auto* text = std::get_if<std::string>(&parsed)) {
      std::cout << *text;
    } else {
      isosweep::app::run(std::get<isosweep::app::Options>(parsed));
    }
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::string line = error.what();
    std::replace(line.begin(), line.end(), '\n', ' ');
    std::cerr << "isosweep: " << line << '\n';
    return EXIT_FAILURE;
  }
}
