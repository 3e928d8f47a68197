#include "client/desktop/hosting/child_server.hpp"

#include <cstdlib>
#include <fstream>
#include <system_error>

#include "client/desktop/net/link.hpp"
#include "common/board/geometry.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"

namespace isosweep::desktop {
namespace {

using session::ServerKind;
using session::StartFailure;

constexpr const char* loopback_host = "127.0.0.1";

// The rest of the first whole line that holds `start`.
std::optional<std::string> line_after(const std::string& text, std::string_view start) {
  const auto found = text.find(start);
  const auto end = found == std::string::npos ? found : text.find('\n', found + start.size());
  if (end == std::string::npos) return std::nullopt;
  return text.substr(found + start.size(), end - found - start.size());
}

// A hosted server takes its password from the environment, and its host need not type it.
std::string password_in_environment() {
  if (const char* password = std::getenv("ISOSWEEP_PASSWORD"); password != nullptr && *password != '\0')
    return password;
  const char* file = std::getenv("ISOSWEEP_PASSWORD_FILE");
  std::string line;
  if (file != nullptr) std::getline(std::ifstream(file), line);
  return line.substr(0, line.find_last_not_of(blank_characters) + 1);
}

}  // namespace

ChildServer::ChildServer(ServerKind kind, const std::filesystem::path& program,
                         const std::filesystem::path& data_folder)
    : kind_(kind), any_port_(kind == ServerKind::solo) {
  const std::string name = kind == ServerKind::solo ? "solo" : "hosted";
  // The port is learnt from the address that the server prints, so that must be its own.
  command_ = {
      program, {"--data", (data_folder / name).string()}, {"ISOSWEEP_PUBLIC_URL"}, data_folder / (name + ".log")};
  if (kind == ServerKind::solo) {
    command_.arguments.insert(command_.arguments.end(), {"--host", loopback_host, "--web-root", "none", "--max-tiles",
                                                         std::to_string(max_board_tiles)});
    command_.hidden_variables.insert(command_.hidden_variables.end(),
                                     {"ISOSWEEP_PASSWORD", "ISOSWEEP_PASSWORD_FILE", "ISOSWEEP_ALLOW_ORIGIN"});
  }
  if (program.empty()) progress_ = StartFailure{StartFailure::Cause::not_installed};
}

ChildServer::Progress ChildServer::poll() {
  if (!std::holds_alternative<session::StillStarting>(progress_)) return progress_;
  try {
    if (!process_) start();
    progress_ = await_address();
  } catch (const std::system_error& error) {
    progress_ = StartFailure{.detail = error.what()};
  }
  return progress_;
}

// The room list would leave out those in unlisted rooms.
std::optional<int> ChildServer::count_players() {
  const auto* destination = std::get_if<session::Destination>(&progress_);
  if (destination == nullptr || !process_->running()) return 0;
  const auto metrics = Link(destination->address, {})
                           .get({"/metrics", destination->server_password}, Clock::now() + std::chrono::seconds(2));
  const auto* text = std::get_if<std::string>(&metrics);
  if (text == nullptr) return std::nullopt;
  return parse_integer<int>(line_after(*text, "\nisosweep_players ").value_or(""));
}

void ChildServer::start() {
  std::filesystem::create_directories(command_.error_log.parent_path());
  Command command = command_;
  if (any_port_) command.arguments.insert(command.arguments.end(), {"--port", "0"});
  process_ = std::make_unique<ChildProcess>(command);
}

ChildServer::Progress ChildServer::await_address() {
  output_ += process_->read_output();
  const auto url = line_after(output_, "Friends join at ");
  const auto parsed = session::parse_address(url.value_or(""));
  if (const auto* address = std::get_if<Address>(&parsed)) {
    return session::Destination{{.host = loopback_host, .port = address->port},
                                kind_,
                                *url,
                                kind_ == ServerKind::hosted ? password_in_environment() : ""};
  }
  if (process_->running()) return session::StillStarting{};
  if (any_port_) return StartFailure{.detail = last_words(), .log = command_.error_log.string()};
  // The usual port, which friends and routers know, may be taken.
  any_port_ = true;
  start();
  return session::StillStarting{};
}

std::string ChildServer::last_words() const {
  std::ifstream log(command_.error_log);
  std::string last;
  for (std::string line; std::getline(log, line);) {
    if (!line.empty()) last = line;
  }
  return last;
}

}  // namespace isosweep::desktop
