#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <iostream>

#include "proto/text.hpp"
#include "server/app/options.hpp"
#include "server/net/local_client.hpp"
#include "server/net/server.hpp"

namespace isosweep::server_app {
namespace {

void prepare_process() {
  // Both come back as errors from the write that caused them.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // The database and its backups hold the layouts of games in progress, and players' addresses.
  umask(S_IRWXG | S_IRWXO);
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

void run_server(const Options& options) {
  prepare_process();
  const Logging logging(options.log);
  server_net::serve(options.net, options.rooms, [&](const std::string& url) {
    std::cout << "Friends join at " << url << '\n' << std::flush;
    spdlog::info("Isosweep {} is serving, with its data in {}", proto::product_version(), options.rooms.data.string());
    const bool in_container = std::filesystem::exists("/.dockerenv") || std::filesystem::exists("/run/.containerenv");
    if (in_container && options.rooms.public_url.empty() && options.net.host.empty()) {
      spdlog::warn("That address is the container's own. Set ISOSWEEP_PUBLIC_URL to the one that friends can reach.");
    }
  });
}

void print_reply(const rooms::AdminReply& reply) {
  if (!reply.ok) throw std::runtime_error(reply.text);
  std::cout << reply.text << '\n';
}

void run_admin(const Options& options) {
  std::vector<std::string> words = options.admin_words;
  // The server may be working in another folder.
  if (words.size() == 2 && words[0] == "backup") words[1] = std::filesystem::absolute(words[1]);
  print_reply(server_net::ask_admin(options.rooms.data, words));
}

void run(const Options& options) {
  switch (options.task) {
    case Task::serve:
      return run_server(options);
    case Task::healthcheck:
      return print_reply(server_net::ask_health(options.net));
    case Task::admin:
      return run_admin(options);
  }
}

}  // namespace
}  // namespace isosweep::server_app

int main(int argc, char** argv) {
  try {
    if (const auto options = isosweep::server_app::read_options(argc, argv)) isosweep::server_app::run(*options);
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << "isosweep-server: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
