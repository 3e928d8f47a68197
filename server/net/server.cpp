#include "server/net/server.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/signal_set.hpp>

#include "server/admin/backup_schedule.hpp"
#include "server/admin/janitor.hpp"
#include "server/admin/room_catalog.hpp"
#include "server/net/admin_server.hpp"
#include "server/net/connections.hpp"
#include "server/net/listener.hpp"
#include "server/net/routes.hpp"
#include "server/platform/network.hpp"
#include "server/platform/process.hpp"
#include "server/rooms/backend.hpp"

namespace isosweep::server_net {
namespace {

using namespace std::chrono_literals;

constexpr auto time_for_goodbyes = 3s;
// Everything that was shown is saved already, so leaving abruptly loses nothing.
constexpr auto time_to_exit = 8s;
constexpr auto trim_interval = 30s;

TcpListener::Acceptor open_acceptor(const Executor& executor, const NetConfig& config) {
  using asio::ip::tcp;
  TcpListener::Acceptor acceptor(executor);
  try {
    tcp::endpoint endpoint(tcp::v6(), config.port);
    if (!config.host.empty()) {
      const auto found = tcp::resolver(executor).resolve(config.host, std::to_string(config.port));
      // Where a name has both kinds, as localhost does, IPv4 is the one that every client tries.
      const auto v4 = std::find_if(found.begin(), found.end(),
                                   [](const auto& entry) { return entry.endpoint().address().is_v4(); });
      endpoint = *(v4 == found.end() ? found.begin() : v4);
    }
    if (IoError no_ipv6; acceptor.open(endpoint.protocol(), no_ipv6)) {
      if (config.host.empty()) endpoint = {tcp::v4(), config.port};
      acceptor.open(endpoint.protocol());
    }
    if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
    server_platform::allow_quick_restart(acceptor.native_handle());
    acceptor.bind(endpoint);
    acceptor.listen();
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(fmt::format("Cannot listen on {}{}port {}: {}.", config.host,
                                         config.host.empty() ? "" : " ", config.port, error.code().message()));
  }
  return acceptor;
}

std::string url_of(const asio::ip::tcp::endpoint& endpoint) {
  const auto address = endpoint.address();
  const std::string host =
      address.is_unspecified() ? server_platform::network_address().value_or("127.0.0.1") : address.to_string();
  return "ws://" + directory::Endpoint{host, endpoint.port()}.text();
}

// By default, the address from which this machine reaches Redis, since that network is one that its peers share.
directory::Endpoint peer_address_of(const NetConfig& net, const asio::ip::tcp::endpoint& listening) {
  directory::Endpoint own = net.peer_address.value_or(directory::Endpoint{listening.address().to_string()});
  if (own.port == 0) own.port = listening.port();
  if (net.peer_address || !listening.address().is_unspecified()) return own;
  try {
    asio::io_context io;
    const directory::Endpoint& redis = net.directory->server;
    asio::ip::udp::socket probe(io);
    // Connecting a UDP socket sends nothing.
    asio::connect(probe, asio::ip::udp::resolver(io).resolve(redis.host, std::to_string(redis.port)));
    own.host = probe.local_endpoint().address().to_string();
  } catch (const boost::system::system_error&) {
    own.host = server_platform::network_address().value_or("127.0.0.1");
  }
  return own;
}

directory::Holdings holdings_of(server::Backend& backend) {
  directory::Holdings holdings;
  std::vector<store::RoomListing> rooms = server::all_rooms(backend);
  for (const store::RoomListing& room : rooms) {
    holdings.names.insert(room.summary.name);
    if (room.summary.name == server::main_room) holdings.main_played = room.summary.phase != Phase::ready;
  }
  holdings.listed.rooms = server::listed_among(std::move(rooms));
  return holdings;
}

std::string page_url(const std::string& url) {
  return url.starts_with("ws") && url.find("://") <= 3 ? "http" + url.substr(2) : url;
}

server_site::WebRoot open_web_root(const NetConfig& net) {
  if (net.web_root == "none") return {};
  if (!net.web_root.empty()) return server_site::WebRoot(net.web_root);
  const auto installed = server_site::installed_web_root(server_platform::program_folder());
  return installed ? server_site::WebRoot(*installed) : server_site::WebRoot();
}

class Server {
 public:
  Server(const NetConfig& net, server::Config config, const server_site::WebRoot& web_root)
      : backend_(std::move(config), std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now())),
        site_{net, backend_, web_root} {
    for (int thread = 0; thread < net.threads; ++thread) {
      site_.loops.push_back(thread == 0 ? &main_loop_ : other_loops_.emplace_back(std::make_unique<AsioLoop>()).get());
      site_.shards.add(*shards_.emplace_back(backend_.make_shard(*site_.loops.back())));
    }
    auto acceptor = open_acceptor(main_loop_.executor(), net);
    if (backend_.config.public_url.empty()) backend_.config.public_url = url_of(acceptor.local_endpoint());
    if (net.directory) join_directory(*net.directory, peer_address_of(net, acceptor.local_endpoint()));
    listener_.emplace(std::move(acceptor), [this](Socket socket) { serve_http(site_, std::move(socket)); });
    try {
      admin_.emplace(console_, backend_.config.data);
    } catch (const std::system_error& error) {
      spdlog::warn("Admin commands are off, because their channel cannot be opened in the data folder: {}",
                   error.code().message());
    }
    for (const int number : server_platform::stop_signals()) signals_.add(number);
    signals_.async_wait([this](IoError, int) { shut_down(); });
  }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // Ending the rooms cancels their boards' generation, and the background work must end before the loops it posts to.
  ~Server() {
    admin_.reset();
    shards_.clear();
    backend_.finish();
    directory_.reset();
  }

  [[nodiscard]] const std::string& url() const { return backend_.config.public_url; }

  void run() {
    const server::Janitor janitor(main_loop_, backend_, site_.shards);
    return_free_memory();
    std::vector<std::jthread> threads;
    threads.reserve(other_loops_.size());
    for (const auto& loop : other_loops_) threads.emplace_back([&loop] { loop->run(); });
    main_loop_.run();
  }

 private:
  void join_directory(const directory::RedisUrl& redis, directory::Endpoint own_address) {
    site_.directory = &directory_.emplace(redis, std::move(own_address), backend_.config.data,
                                          [this] { return holdings_of(backend_); });
    for (const auto& shard : shards_) {
      shard->claim_names_with([this](const std::string& room, auto done) { directory_->claim(room, std::move(done)); });
    }
  }

  // The allocator keeps what a large board freed, and the host would see it as a leak.
  void return_free_memory() {
    main_loop_.post_at(main_loop_.now() + trim_interval, [this] {
      std::ignore = backend_.workers.boards.submit(server_platform::return_free_memory);
      return_free_memory();
    });
  }

  void shut_down() {
    spdlog::info("Shutting down");
    core::failure_of("Setting a time limit on the exit", [] {
      std::thread([] {
        std::this_thread::sleep_for(time_to_exit);
        std::_Exit(EXIT_SUCCESS);
      }).detach();
    });
    listener_->close();
    if (admin_) admin_->close();
    for (const auto& shard : shards_) shard->loop().post([&shard] { shard->shut_down(); });
    stop_when_quiet(main_loop_.now() + time_for_goodbyes);
  }

  void stop_when_quiet(core::Instant deadline) {
    if (backend_.connections.used() > 0 && main_loop_.now() < deadline) {
      return main_loop_.post_at(main_loop_.now() + 10ms, [this, deadline] { stop_when_quiet(deadline); });
    }
    for (AsioLoop* loop : site_.loops) loop->stop();
  }

  // A loop holds connections until it ends, and they refer to what is declared before it.
  server::Backend backend_;
  server::BackupSchedule backups_{backend_.config, backend_.store.folder()};
  Site site_;
  server::AdminConsole console_{site_.shards, backend_};
  AsioLoop main_loop_;
  std::vector<std::unique_ptr<AsioLoop>> other_loops_;
  std::vector<std::unique_ptr<server::Shard>> shards_;
  asio::basic_signal_set<Executor> signals_{main_loop_.executor()};
  std::optional<TcpListener> listener_;
  std::optional<AdminServer> admin_;
  std::optional<directory::Directory> directory_;
};

}  // namespace

void serve(NetConfig net, server::Config config, const std::function<void(const std::string&)>& listening) {
  const server_site::WebRoot web_root = open_web_root(net);
  config.serves_site = web_root.has_client();
  // Its pages are then let in under that name, also through a proxy that does not pass the Host header on.
  if (config.serves_site && !config.public_url.empty()) net.allowed_origins.push_back(origin_of(config.public_url));
  Server server(net, std::move(config), web_root);
  listening(server.url());
  if (web_root.has_client()) spdlog::info("Browsers can play at {}", page_url(server.url()));
  server.run();
}

}  // namespace isosweep::server_net
