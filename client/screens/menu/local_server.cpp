#include "client/screens/menu/local_server.hpp"

#include <fstream>

#include "common/board/geometry.hpp"

namespace isosweep::screens {
namespace {

constexpr const char* loopback_host = "127.0.0.1";

std::optional<std::string> announced_url(const std::string& output) {
  constexpr std::string_view announcement = "Friends join at ";
  const auto start = output.find(announcement);
  const auto end = output.find('\n', start);
  if (end == std::string::npos) return std::nullopt;
  return output.substr(start + announcement.size(), end - start - announcement.size());
}

}  // namespace

LocalServer::LocalServer(ServerKind kind, const std::filesystem::path& program,
                         const std::filesystem::path& data_folder)
    : kind_(kind), any_port_(kind == ServerKind::solo) {
  const std::string name = kind == ServerKind::solo ? "solo" : "hosted";
  std::filesystem::create_directories(data_folder);
  // The port is learnt from the address that the server prints, so that must be its own.
  command_ = {
      program, {"--data", (data_folder / name).string()}, {"ISOSWEEP_PUBLIC_URL"}, data_folder / (name + ".log")};
  if (kind == ServerKind::solo) {
    command_.arguments.insert(command_.arguments.end(),
                              {"--host", loopback_host, "--max-tiles", std::to_string(max_board_tiles)});
    command_.hidden_variables.insert(command_.hidden_variables.end(), {"ISOSWEEP_PASSWORD", "ISOSWEEP_PASSWORD_FILE"});
  }
  start();
}

void LocalServer::start() {
  platform::Command command = command_;
  if (any_port_) command.arguments.insert(command.arguments.end(), {"--port", "0"});
  process_ = std::make_unique<platform::ChildProcess>(command);
}

std::optional<Destination> LocalServer::poll() {
  if (!process_) return std::nullopt;
  output_ += process_->read_output();
  const auto url = announced_url(output_);
  const auto parsed = net::parse_address(url.value_or(""));
  if (const auto* address = std::get_if<net::Address>(&parsed)) {
    return Destination{{.host = loopback_host, .port = address->port}, kind_, *url};
  }
  if (process_->running()) return std::nullopt;
  process_.reset();
  // The usual port, which friends and routers know, may be taken.
  if (!any_port_) {
    any_port_ = true;
    start();
  }
  return std::nullopt;
}

std::string LocalServer::last_words() const {
  std::ifstream log(log_file());
  std::string last;
  for (std::string line; std::getline(log, line);) {
    if (!line.empty()) last = line;
  }
  return last;
}

}  // namespace isosweep::screens
