#include "server/net/admin_server.hpp"

#include <spdlog/spdlog.h>

#include <array>
#include <future>

#include "common/text/number.hpp"
#include "proto/text.hpp"
#include "server/admin/importing.hpp"
#include "server/net/admin_protocol.hpp"
#include "server/store/copies/backup.hpp"
#include "server/store/copies/export.hpp"

namespace isosweep::server_net {
namespace {

using server_platform::LocalStream;

constexpr std::size_t max_admin_request_bytes = 16 * 1024;
// Further ones wait their turn.
constexpr std::size_t max_admin_exchanges = 32;
constexpr std::chrono::milliseconds admin_poll_interval{50};

// Nothing if the request is too long. It reads no further than an import's words.
std::optional<std::vector<std::string>> read_admin_words(LocalStream& stream) {
  std::vector<std::string> words;
  std::string word;
  std::size_t bytes = 0;
  for (char next = 0; (words.size() != 3 || words[0] != admin_take_import) && stream.read({&next, 1}) > 0;) {
    if (++bytes > max_admin_request_bytes) return std::nullopt;
    next == '\0' ? words.push_back(std::exchange(word, {})) : word.push_back(next);
  }
  return words;
}

void write_admin_reply(LocalStream& stream, const server::AdminReply& reply) {
  stream.write((reply.ok ? admin_success : admin_failure) + reply.text);
}

void send_backup(LocalStream& stream, store::Store& store, const std::string& room, const std::stop_token& stop) {
  spdlog::info("Admin command: {}", room.empty() ? "backup" : "export " + room);
  try {
    if (!room.empty() && store.read([&](store::Database& database) { return store::find_room(database, room); }) == 0)
      throw core::StoreError(server::no_such_room(room).message);
    const store::RoomOriginal one_room(store, room);
    const store::Backup backup(room.empty() ? store.original() : one_room, stop);
    write_admin_reply(stream, {true, std::to_string(backup.size()) + '\n'});
    backup.send([&](std::string_view bytes) { stream.write(bytes); });
  } catch (const core::StoreError& error) {
    write_admin_reply(stream, {false, error.what()});
  }
}

void take_import(LocalStream& stream, server::Backend& backend, const std::string& room, std::uintmax_t size,
                 const std::stop_token& stop) {
  spdlog::info("Admin command: import {}", room);
  const auto fill = [&](const store::ByteSink& sink) {
    std::vector<char> block(64 * 1024);
    for (std::uintmax_t left = size; left > 0;) {
      const std::size_t bytes =
          stream.read(std::span(block).first(static_cast<std::size_t>(std::min<std::uintmax_t>(left, block.size()))));
      if (bytes == 0) throw core::StoreError("it ended early");
      sink({block.data(), bytes});
      left -= bytes;
    }
  };
  write_admin_reply(stream, server::import_file(backend, size, fill, room, stop));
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
  const bool is_import = words->size() == 3 && words->front() == admin_take_import;
  if (is_import || (words->size() == 2 && words->front() == admin_send_backup)) {
    const auto room = words->at(1).empty() ? std::optional<std::string>("") : proto::fold_room_name(words->at(1));
    if (!room) return write_admin_reply(stream, {false, "A room's name is 1 to 32 of a-z, 0-9 and '-'."});
    if (!is_import) return send_backup(stream, console_.backend.store, *room, stop);
    return take_import(stream, console_.backend, *room, parse_integer<std::uintmax_t>(words->at(2)).value_or(0), stop);
  }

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
