#include "client/desktop/app/options.hpp"

#include <CLI/CLI.hpp>
#include <sstream>

#include "client/desktop/sfml/sfml_window.hpp"
#include "client/session/address.hpp"
#include "common/text/ascii.hpp"
#include "common/text/files/pasted_path.hpp"
#include "proto/text.hpp"

namespace isosweep::desktop {
namespace {

// A desktop hands over links and replays alike. A link starts with its scheme, so it is none of these.
std::optional<std::filesystem::path> replay_named_by(const std::string& text) {
  if (lower_case(text).starts_with("file:/")) return pasted_path(text);
  const std::filesystem::path path(text);
  std::error_code unreachable;
  const bool nearby = text.find(':') == std::string::npos && lower_case(text).ends_with(".isoreplay") &&
                      std::filesystem::exists(path, unreachable);
  return nearby || path.is_absolute() ? std::optional(path) : std::nullopt;
}

std::string address_problem(const std::string& text) {
  if (replay_named_by(text)) return "";
  const auto parsed = session::parse_address(text);
  const auto* error = std::get_if<session::AddressError>(&parsed);
  return error != nullptr ? error->message : "";
}

gfx::PixelSize parse_window_size(const std::string& text) {
  constexpr int longest_side = 8192;
  std::istringstream stream(text);
  int width = 0;
  int height = 0;
  char times = 0;
  stream >> width >> times >> height;
  if (!stream || !stream.eof() || (times != 'x' && times != 'X') || width < min_window_side ||
      height < min_window_side || width > longest_side || height > longest_side) {
    throw std::invalid_argument("--size: expected WIDTHxHEIGHT, each from " + std::to_string(min_window_side) + " to " +
                                std::to_string(longest_side));
  }
  return {width, height};
}

}  // namespace

std::variant<Options, std::string> parse_options(int count, const char* const* arguments) {
  Options options;
  std::string size;
  CLI::App command("Isosweep: minesweeper, together.", "isosweep");
  command.footer("A screen reader cannot read this window. Open the server's link in a browser, where it can.");
  command.set_version_flag("--version", "isosweep " + std::string(proto::product_version()));
  auto* address =
      command.add_option("ADDRESS", options.address, "Join this server, room or link at once, or watch this replay")
          ->check(address_problem);
  command.add_option("--name", options.name, "Your name; it is remembered")->check([](const std::string& name) {
    return proto::name_problem(name).value_or("");
  });
  command.add_option("--ca-file", options.ca_file, "Also trust these PEM certificates for wss://")
      ->check(CLI::ExistingFile);
  command.add_option("--replay", options.replay, "Watch a replay file")->check(CLI::ExistingFile)->excludes(address);
  auto* sized = command.add_option("--size", size, "The window's size, such as 1280x720");
  command.add_option("--describe", options.description,
                     "Keep a JSON description of what the window shows in this file");
  try {
    command.parse(count, arguments);
  } catch (const CLI::CallForHelp&) {
    return command.help();
  } catch (const CLI::CallForVersion&) {
    return command.version() + "\n";
  } catch (const CLI::ParseError& error) {
    throw std::invalid_argument(error.what());
  }
  if (const auto replay = replay_named_by(options.address)) {
    options.replay = *replay;
    options.address.clear();
  }
  if (!sized->empty()) options.size = parse_window_size(size);
  return options;
}

}  // namespace isosweep::desktop
