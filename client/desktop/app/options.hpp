#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "client/gfx/rect.hpp"

namespace isosweep::desktop {

struct Options {
  std::string address{};
  std::string name{};
  std::filesystem::path ca_file{};
  std::filesystem::path replay{};
  std::filesystem::path description{};
  std::optional<gfx::PixelSize> size{};
};

// The options, or the text that --help or --version asks for. Throws std::invalid_argument, with one line.
std::variant<Options, std::string> parse_options(int count, const char* const* arguments);

}  // namespace isosweep::desktop
