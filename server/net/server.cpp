#include "server/net/server.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/signal_set.hpp>
#include <future>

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
  return "ws://" + server::Endpoint{host, endpoint.port()}.text();
}

// By default, the address from which this machine reaches the database, since its peers share that network.
server::Endpoint peer_address_of(const NetConfig& net, const server::Cluster& cluster,
                                 const asio::ip::tcp::endpoint& listening) {
  server::Endpoint own = net.peer_address.value_or(server::Endpoint{listening.address().to_string()});
  if (own.port == 0) own.port = listening.port();
  if (!net.peer_address && listening.address().is_unspecified()) own.host = cluster.own_host().value_or("127.0.0.1");
  return own;
}

std::string page_url(const std::string& url) {
  return url.starts_with("ws") && url.find("://") <= 3 ? "http" + url.substr(2) : url;
}

server_site::WebRoot open_web_root(const NetConfig& net, std::string_view public_url) {
  if (net.web_root == "none") return {};
  if (!net.web_root.empty()) return server_site::WebRoot(net.web_root, public_url);
  const auto installed = server_site::installed_web_root(server_platform::program_folder());
  return installed ? server_site::WebRoot(*installed, public_url) : server_site::WebRoot();
}

class Server {
 public:
  Server(const NetConfig& net, server::Config config, const server_site::WebRoot& web_root)
      : backend_(std::move(config), std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now())),
        site_{net, backend_, web_root} {
    for (int thread = 0; thread < net.threads; ++thread) {
      site_.loops.push_back(thread == 0 ? &main_loop_ : other_loops_.emplace_back(std::make_unique<AsioLoop>()).get());
      shards_.push_back(backend_.make_shard(*site_.loops.back()));
    }
    site_.profiles = &profiles_.emplace(backend_);
    auto acceptor = open_acceptor(main_loop_.executor(), net);
    if (backend_.config.public_url.empty()) backend_.config.public_url = url_of(acceptor.local_endpoint());
    const asio::ip::tcp::endpoint listening = acceptor.local_endpoint();
    backups_.emplace(backend_.config, backend_.store.original(), backend_.counters);
    listener_.emplace(std::move(acceptor), [this](Socket socket) { serve_http(site_, std::move(socket)); });
    try {
      admin_.emplace(console_, backend_.config.data);
    } catch (const std::system_error& error) {
      spdlog::warn("Admin commands are off, because their channel cannot be opened in the data folder: {}",
                   error.code().message());
    }
    for (const int number : server_platform::stop_signals()) signals_.add(number);
    signals_.async_wait([this](IoError, int) { shut_down(); });
    if (backend_.cluster) backend_.cluster->serve(peer_address_of(net, *backend_.cluster, listening), cluster_hooks());
  }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // Ending the rooms cancels their boards' generation, and the background work must end before the loops it posts to.
  ~Server() {
    admin_.reset();
    profiles_.reset();
    // What is being saved may still have news for a shard.
    backend_.store.write_and_wait([](store::Database&) {});
    shards_.clear();
    backend_.finish();
  }

  [[nodiscard]] const std::string& url() const { return backend_.config.public_url; }

  void run() {
    const server::Janitor janitor(main_loop_, backend_);
    return_free_memory();
    std::vector<std::jthread> threads;
    threads.reserve(other_loops_.size());
    for (const auto& loop : other_loops_) threads.emplace_back([&loop] { loop->run(); });
    main_loop_.run();
    if (failure_) throw std::runtime_error(*failure_);
  }

 private:
  server::Cluster::Hooks cluster_hooks() {
    const auto drop_rooms = [this] {
      for (const auto& shard : shards_) {
        auto dropped = std::make_shared<std::promise<void>>();
        const std::future<void> over = dropped->get_future();
        shard->loop().post([&shard, dropped = std::move(dropped)] {
          shard->drop_rooms();
          dropped->set_value();
        });
        over.wait();
      }
    };
    const auto give_up = [this](const std::string& why) {
      main_loop_.post([this, why] {
        if (!std::exchange(failure_, why)) shut_down();
      });
    };
    return {drop_rooms, [this] { backend_.apply_blocks(); },
            [this](const auto& letter, const auto& reply) { console_.receive(letter, reply); }, give_up};
  }

  // The allocator keeps what a large board freed, and the host would see it as a leak.
  void return_free_memory() {
    main_loop_.post_at(main_loop_.now() + trim_interval, [this] {
      std::ignore = backend_.workers.boards.submit(server_platform::return_free_memory);
      return_free_memory();
    });
  }

  void shut_down() {
    if (std::exchange(stopping_, true)) return;
    spdlog::info("Shutting down");
    core::failure_of("Setting a time limit on the exit", [] {
      std::thread([] {
        std::this_thread::sleep_for(time_to_exit);
        std::_Exit(EXIT_SUCCESS);
      }).detach();
    });
    listener_->close();
    if (admin_) admin_->close();
    profiles_->shut_down();
    for (const auto& shard : shards_) shard->loop().post([&shard] { shard->shut_down(); });
    // It waits for the loops, so it cannot run on one.
    if (backend_.cluster) resigned_ = std::async(std::launch::async, [this] { backend_.cluster->resign(); });
    stop_when_quiet(main_loop_.now() + time_for_goodbyes);
  }

  void stop_when_quiet(core::Instant deadline) {
    const bool resigning = resigned_.valid() && resigned_.wait_for(0s) != std::future_status::ready;
    if (resigning || (backend_.connections.used() > 0 && main_loop_.now() < deadline)) {
      return main_loop_.post_at(main_loop_.now() + 10ms, [this, deadline] { stop_when_quiet(deadline); });
    }
    for (AsioLoop* loop : site_.loops) loop->stop();
  }

  // A loop holds connections until it ends, and they refer to what is declared before it.
  server::Backend backend_;
  std::optional<server::BackupSchedule> backups_;
  Site site_;
  server::AdminConsole console_{backend_};
  AsioLoop main_loop_;
  std::vector<std::unique_ptr<AsioLoop>> other_loops_;
  std::vector<std::unique_ptr<server::Shard>> shards_;
  std::optional<server::ProfileService> profiles_;
  asio::basic_signal_set<Executor> signals_{main_loop_.executor()};
  std::optional<TcpListener> listener_;
  std::optional<AdminServer> admin_;
  bool stopping_ = false;
  std::optional<std::string> failure_;
  std::future<void> resigned_;
};

}  // namespace

void serve(NetConfig net, server::Config config, const std::function<void(const std::string&)>& listening) {
  const server_site::WebRoot web_root = open_web_root(net, config.public_url);
  config.serves_site = web_root.has_client();
  // Its pages are then let in under that name, also through a proxy that does not pass the Host header on.
  if (config.serves_site && !config.public_url.empty())
    net.allowed_origins.push_back(net.public_origin = origin_of(config.public_url));
  Server server(net, std::move(config), web_root);
  listening(server.url());
  if (web_root.has_client()) spdlog::info("Browsers can play at {}", page_url(server.url()));
  server.run();
}

}  // namespace isosweep::server_net
