#include "server/net/admin_server.hpp"

#include <spdlog/spdlog.h>

#include <array>
#include <future>
#include <sstream>

#include "server/net/admin_protocol.hpp"
#include "server/store/backup.hpp"

namespace isosweep::server_net {
namespace {

using server_platform::LocalStream;

constexpr std::size_t max_admin_request_bytes = 16 * 1024;
// Further ones wait their turn.
constexpr std::size_t max_admin_exchanges = 32;
constexpr std::chrono::milliseconds admin_poll_interval{50};

// Nothing if the request is too long.
std::optional<std::vector<std::string>> read_admin_words(LocalStream& stream) {
  std::string request;
  std::array<char, 4096> block{};
  while (const std::size_t bytes = stream.read(block)) {
    request.append(block.data(), bytes);
    if (request.size() > max_admin_request_bytes) return std::nullopt;
  }
  std::vector<std::string> words;
  std::istringstream text(request);
  for (std::string word; std::getline(text, word, '\0');) words.push_back(word);
  return words;
}

void write_admin_reply(LocalStream& stream, const server::AdminReply& reply) {
  stream.write((reply.ok ? admin_success : admin_failure) + reply.text);
}

void send_backup(LocalStream& stream, const store::Store& store, const std::stop_token& stop) {
  spdlog::info("Admin command: backup");
  try {
    const store::Backup backup(store.folder(), stop);
    write_admin_reply(stream, {true, std::to_string(backup.size()) + '\n'});
    backup.send([&](std::string_view bytes) { stream.write(bytes); });
  } catch (const core::StoreError& error) {
    write_admin_reply(stream, {false, error.what()});
  }
}

}  // namespace

AdminServer::AdminServer(const server::AdminConsole& console, const std::filesystem::path& data_folder)
    : console_(console),
      listener_(server_platform::listen_locally(data_folder)),
      acceptor_([this](const std::stop_token& stop) { accept_commands(stop); }) {}

void AdminServer::accept_commands(const std::stop_token& stop) {
  const std::stop_callback cancel(stop, [this] { listener_->close(); });
  bool failing = false;
  while (!stop.stop_requested()) {
    exchanges_.remove_if([](const Exchange& exchange) { return exchange.over.load(); });
    if (failing || exchanges_.size() >= max_admin_exchanges) std::this_thread::sleep_for(admin_poll_interval);
    if (exchanges_.size() >= max_admin_exchanges) continue;
    try {
      if (auto stream = listener_->accept()) start_exchange(std::move(stream));
      failing = false;
    } catch (const std::exception& error) {
      if (!std::exchange(failing, true)) spdlog::warn("Cannot take admin commands for now: {}", error.what());
    }
  }
}

void AdminServer::start_exchange(std::unique_ptr<LocalStream> stream) {
  std::list<Exchange> added(1);
  Exchange& exchange = added.front();
  exchange.stream = std::move(stream);
  exchange.thread = std::jthread([this, &exchange](const std::stop_token& stop) {
    {
      const std::stop_callback cancel(stop, [&] { exchange.stream->abort(); });
      core::failure_of("An admin command", [&] { answer(*exchange.stream, stop); });
    }
    exchange.stream = nullptr;
    exchange.over = true;
  });
  exchanges_.splice(exchanges_.end(), added);
}

void AdminServer::answer(LocalStream& stream, const std::stop_token& stop) {
  const auto words = read_admin_words(stream);
  // What was read before an abort may be only a part of the request.
  if (stop.stop_requested()) return;
  if (!words) return write_admin_reply(stream, {false, "An admin command is at most 16 KiB long."});
  if (words->size() == 1 && words->front() == admin_send_backup)
    return send_backup(stream, console_.backend.store, stop);

  auto promise = std::make_shared<std::promise<server::AdminReply>>();
  auto reply = promise->get_future();
  console_.run(*words,
               [promise = std::move(promise)](server::AdminReply given) { promise->set_value(std::move(given)); });
  while (reply.wait_for(admin_poll_interval) != std::future_status::ready) {
    if (stop.stop_requested()) return;
  }
  write_admin_reply(stream, reply.get());
}

}  // namespace isosweep::server_net
