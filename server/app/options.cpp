#include "server/app/options.hpp"

#include <spdlog/fmt/fmt.h>
#include <spdlog/fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "common/board/geometry.hpp"
#include "common/text/ascii.hpp"
#include "common/text/encoding.hpp"
#include "common/text/files/read_file.hpp"
#include "common/text/number.hpp"
#include "common/text/trim.hpp"
#include "proto/codec.hpp"
#include "proto/fields.hpp"
#include "proto/text.hpp"
#include "server/app/admin_command.hpp"
#include "server/app/variables.hpp"
#include "server/platform/files.hpp"

namespace isosweep::server_app {
namespace {

constexpr int no_limit = std::numeric_limits<int>::max();

// Decimal only: CLI11 by itself reads 0100 as 64. With `never`, that word is taken too, and stands for that value.
template <typename Integer>
CLI::Option* add_number(CLI::App& app, const std::string& flag, Integer& value, int least, int most,
                        const std::string& help, std::optional<int> never = std::nullopt) {
  const auto read = [&value, flag, least, most, never](const std::string& text) {
    const auto number = lower_case(text) == "never" ? never : parse_integer_between(text, least, most);
    if (!number) {
      throw CLI::ValidationError(flag + " must be " + (never ? "never or " : "") + "a whole number from " +
                                 std::to_string(least) + " to " + std::to_string(most) + ", not \"" + text + "\"");
    }
    value = static_cast<Integer>(*number);
  };
  return app.add_option_function<std::string>(flag, read, help)
      ->type_name(never ? "N|never" : "N")
      ->default_str(std::to_string(value));
}

void add_list(CLI::App& app, const std::string& flag, const std::function<void(const std::string&)>& add,
              const std::string& help) {
  const auto read = [add](const std::vector<std::string>& items) {
    for (const std::string& item : items) add(std::string(trimmed(item)));
  };
  app.add_option_function<std::vector<std::string>>(flag, read, help)
      ->type_name("LIST")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void add_serving_options(CLI::App& app, ServerOptions& options) {
  app.option_defaults()->group("Serving");
  app.add_option("--host", options.net.host, "The address to listen on; all of them by default")->type_name("ADDR");
  add_number(app, "--port", options.net.port, 0, 65'535, "The port for HTTP and WebSocket; 0 picks a free one");
  app.add_option_function<std::string>(
         "--data", [&](const std::string& path) { options.rooms.data = path; }, "Where rooms and games are kept")
      ->type_name("DIR")
      ->default_str(options.rooms.data.string());
  app.add_option("--public-url", options.rooms.public_url, "The address to print and show to players")
      ->type_name("URL");
  app.add_option_function<std::string>(
         "--web-root", [&](const std::string& path) { options.net.web_root = path; },
         "The browser client's folder, or none; by default the one installed with the server")
      ->type_name("DIR");
  add_number(app, "--threads", options.net.threads, 1, 256, "Threads to spread the rooms over");
  app.add_option("--log-format", options.log.format, "How log lines are written")
      ->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case))
      ->capture_default_str();
  app.add_option("--log-level", options.log.level, "The least that is logged")
      ->transform(CLI::IsMember({"debug", "info", "warn", "error"}, CLI::ignore_case))
      ->capture_default_str();
}

void add_cluster_options(CLI::App& app, ServerOptions& options) {
  server_net::NetConfig& net = options.net;
  app.option_defaults()->group("Several servers");
  app.add_option("--database", options.rooms.database,
                 "Keep everything in this PostgreSQL database, which servers can share")
      ->type_name("URL");
  const auto refuse_redis = [](const std::string& /*url*/) {
    throw CLI::ValidationError(
        "--directory is gone, and servers now share PostgreSQL. Give each --database postgresql://... in its place, "
        "and then `admin import` each one's isosweep.db");
  };
  app.add_option_function<std::string>("--directory", refuse_redis)->group("");
  const auto set_address = [&net](const std::string& text) {
    net.peer_address = server::parse_endpoint(text, 0);
    if (!net.peer_address) throw CLI::ValidationError("--peer-address must be HOST[:PORT], not \"" + text + "\"");
  };
  app.add_option_function<std::string>("--peer-address", set_address, "Where the other servers reach this one")
      ->type_name("ADDR");
}

void add_access_options(CLI::App& app, ServerOptions& options, std::string& password_file) {
  app.option_defaults()->group("Access");
  app.add_option("--password", options.rooms.password, "A password for the whole server");
  app.add_option("--password-file", password_file, "A file whose first line is that password")->type_name("FILE");
  app.add_flag("--require-password")->description("Refuse to start if that password is missing or empty");
  app.add_flag("--invited-only", options.rooms.invited_only,
               "Admit only operators, and people who came by their or an admin's invitation");
  add_list(
      app, "--allow-origin", [&](const std::string& origin) { options.net.allowed_origins.push_back(origin); },
      "Origins of web pages that may connect, or *");
  const auto add_proxy = [&](const std::string& text) {
    const auto subnet = server_net::parse_subnet(text);
    if (!subnet)
      throw CLI::ValidationError("--trusted-proxy takes addresses or ranges such as 10.0.0.0/8, not \"" + text + "\"");
    options.net.trusted_proxies.push_back(*subnet);
  };
  add_list(app, "--trusted-proxy", add_proxy, "Addresses or ranges whose X-Forwarded-For is believed");
}

// Goes through a message's fields in place of the codec's reader, and notes their names.
struct FieldNames {
  void optional(std::string_view name, const auto&... /*member*/) { names.emplace_back(name); }
  void flag(std::string_view name, const auto&... /*member*/) { names.emplace_back(name); }
  void preference(std::string_view name, const auto&... /*member*/) { names.emplace_back(name); }

  std::vector<std::string> names;
};

// The protocol's own `create` object, so that every setting that a room can have is one here too. Unlike the protocol,
// it refuses a key that it does not know.
proto::Create read_main_settings(const std::string& json) {
  const std::string expected = R"(--main-settings must be a JSON object such as {"width":30,"height":16,"mines":99})";
  const auto object = nlohmann::json::parse(json, nullptr, false);
  if (!object.is_object()) throw CLI::ValidationError(expected);
  FieldNames known;
  const proto::Create defaults;
  proto::fields(known, defaults);
  for (const auto& item : object.items()) {
    if (std::find(known.names.begin(), known.names.end(), item.key()) != known.names.end()) continue;
    throw CLI::ValidationError(fmt::format("--main-settings has no key {}; it takes {}",
                                           nlohmann::json(item.key()).dump(), fmt::join(known.names, ", ")));
  }
  const auto decoded = proto::decode_request(R"({"type":"join","protocol":1,"name":"main","create":)" + json + "}");
  const auto* request = std::get_if<proto::Request>(&decoded);
  const auto* join = request ? std::get_if<proto::Join>(&request->body) : nullptr;
  if (join && join->create) return *join->create;
  const auto* error = std::get_if<proto::Error>(&decoded);
  if (error && error->code == proto::ErrorCode::bad_settings)
    throw CLI::ValidationError("--main-settings: " + error->message);
  throw CLI::ValidationError(expected);
}

void add_community_options(CLI::App& app, server::Config& config, std::string& operator_password_file) {
  app.option_defaults()->group("Community");
  app.add_option("--operator-password", config.operator_password, "Whoever joins with it is a host in any room");
  app.add_option("--operator-password-file", operator_password_file, "A file whose first line is that password")
      ->type_name("FILE");
  add_number(app, "--stand-in-seconds", config.stand_in_seconds, 0, no_limit,
             "How long a room's owner is away before a visitor stands in");
  add_number(app, "--forfeit-seconds", config.forfeit_seconds, 1, no_limit,
             "How long a team in a race is away before it forfeits");
  const auto set_motd = [&config](const std::string& text) {
    if (const auto problem = text.empty() ? std::nullopt : proto::chat_problem(text))
      throw CLI::ValidationError("--motd: " + *problem);
    config.motd = text;
  };
  app.add_option_function<std::string>("--motd", set_motd, "A line for each player who joins");
  app.add_option_function<std::string>(
         "--main-settings", [&config](const std::string& json) { config.main_settings = read_main_settings(json); },
         "Fixes the board, rules and options of the room main")
      ->type_name("JSON");
}

void add_backup_options(CLI::App& app, server::Config& config) {
  app.option_defaults()->group("Backups");
  add_number(app, "--backup-hours", config.backup_hours, 0, 100'000, "Hours between backups; 0 or never makes none", 0);
  app.add_option_function<std::string>(
         "--backup-dir", [&config](const std::string& path) { config.backup_folder = path; },
         "Where they go; by default `backups` in the data folder")
      ->type_name("DIR");
  add_number(app, "--keep-backups", config.keep_backups, 1, no_limit, "How many of them are kept",
             server::never_expires);
}

void add_limit_options(CLI::App& app, server::Config& config, bool& no_rate_limits) {
  app.option_defaults()->group("Limits");
  add_number(app, "--max-tiles", config.max_tiles, 1, max_board_tiles, "The largest board that a player may ask for");
  add_number(app, "--max-connections", config.max_connections, 1, no_limit, "Connections in all");
  add_number(app, "--max-connections-per-address", config.max_connections_per_address, 1, no_limit,
             "Connections from one address");
  add_number(app, "--max-rooms", config.max_rooms, 1, no_limit, "Rooms, awake or asleep");
  add_number(app, "--max-players", config.max_players, 1, no_limit, "Players and spectators in one room");
  add_number(app, "--max-board-memory", config.max_board_memory_mib, 1, no_limit,
             "MiB for the boards of all rooms that are awake, and for downloads");
  add_number(app, "--max-disk", config.max_disk_mib, 1, no_limit, "MiB for the database");
  add_number(app, "--max-jobs", config.max_jobs, 1, no_limit, "Waiting jobs in each background queue");
  add_number(app, "--handshake-seconds", config.handshake_seconds, 1, 3600,
             "Time to send the HTTP request, and then the join");
  add_number(app, "--generation-seconds", config.generation_seconds, 1, 86'400, "Time to make a board");
  app.add_flag("--no-rate-limits", no_rate_limits, "Lift the limits for each address and player, for benchmarks");

  app.option_defaults()->group("Retention");
  add_number(app, "--keep-games", config.keep_games, 0, no_limit,
             "Earlier games kept for each address in each room, for replays", server::never_expires);
  add_number(app, "--keep-games-days", config.keep_games_days, 0, 100'000, "Days until an earlier game is erased",
             server::never_expires);
  add_number(app, "--keep-rooms-days", config.keep_rooms_days, 0, 100'000,
             "Days until an unvisited room is deleted, unless a password or a game keeps it", server::never_expires);
}

// CLI11's own support for variables ignores a bad value, in some versions.
void read_variable(CLI::Option& option) {
  const std::string name = variable_for(option.get_single_name());
  const auto value = variable_value(name);
  if (!value) return;
  try {
    option.add_result(*value);
    option.run_callback();
  } catch (const CLI::Error& error) {
    throw std::runtime_error(name + ": " + error.what());
  }
}

std::string read_password_file(const std::string& path) {
  constexpr std::size_t max_password_file_bytes = 1024 * 1024;
  const FileContents file = read_file(path, max_password_file_bytes);
  if (file.error) throw std::runtime_error("Cannot read the password file " + path + ": " + file.error.message() + ".");
  std::string text = decode_text(file.bytes);
  if (text.find('\0') != std::string::npos || proto::with_valid_utf8(text) != text) {
    throw std::runtime_error("The password file " + path + " must be text in UTF-8. Save it again with that encoding.");
  }
  // The first line that is not blank, without the blanks that editors and cmd's `echo` leave at its end.
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of("\r\n", start), text.size());
    const std::string line = text.substr(start, end - start);
    if (const auto last = line.find_last_not_of(blank_characters); last != std::string::npos)
      return line.substr(0, last + 1);
  }
  throw std::runtime_error("The password file " + path + " is empty.");
}

void read_variables(CLI::App& app) {
  // A flag for a password, or for its file, overrides the variables of both.
  std::set<std::string> given;
  for (const std::string secret : {"password", "operator-password"}) {
    if (app.count("--" + secret) + app.count("--" + secret + "-file") > 0) given.insert({secret, secret + "-file"});
  }
  std::vector<std::string> known;
  for (CLI::Option* option : app.get_options()) {
    const std::string name = option->get_single_name();
    if (name == "help" || name == "version") continue;
    known.push_back(variable_for(name));
    if (option->count() == 0 && !given.contains(name)) read_variable(*option);
  }
  refuse_misspelt_variables(known);
}

void settle_password(const std::string& flag, std::string& password, const std::string& file) {
  if (!password.empty() && !file.empty()) {
    throw std::runtime_error(
        fmt::format("Give either a password or a password file, not both {0} and {0}-file.", flag));
  }
  if (!file.empty()) password = read_password_file(file);
  if (password.size() > proto::max_secret_bytes) {
    throw std::runtime_error(fmt::format("{} is longer than {} bytes.", flag, proto::max_secret_bytes));
  }
  if (proto::with_valid_utf8(password) != password) {
    throw std::runtime_error(flag + " is not UTF-8, so no player could type it.");
  }
}

// The service's folder may be a link into one that only the administrator can enter.
std::filesystem::path folder_to_administer(const std::filesystem::path& usual) {
  const std::filesystem::path service = server_platform::service_data_folder();
  std::error_code ignored;
  const bool has_service = std::filesystem::exists(std::filesystem::symlink_status(service, ignored));
  return has_service && !std::filesystem::exists(usual, ignored) ? service : usual;
}

}  // namespace

std::optional<ServerOptions> read_options(int argc, char** argv) {
  ServerOptions options;
  std::string password_file;
  std::string operator_password_file;
  bool no_rate_limits = false;
  CLI::App app("The Isosweep server: co-op minesweeper over WebSocket.", "isosweep-server");
  app.set_version_flag("--version", "isosweep-server " + std::string(proto::product_version()));
  app.get_formatter()->column_width(44);
  app.fallthrough();
  const CLI::App* healthcheck = app.add_subcommand("healthcheck", "Exit with 0 if the server on --port is healthy");
  CLI::App* admin = app.add_subcommand("admin", "Run a command on the server that is using --data");
  admin->add_option("command", options.admin_words, "The command and its arguments")->required();
  admin->footer("Commands:\n" + admin_usage());
  app.require_subcommand(0, 1);
  app.footer("Every flag is also a variable: --max-tiles is ISOSWEEP_MAX_TILES. The flag wins.");
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  add_serving_options(app, options);
  add_access_options(app, options, password_file);
  add_cluster_options(app, options);
  add_community_options(app, options.rooms, operator_password_file);
  add_limit_options(app, options.rooms, no_rate_limits);
  add_backup_options(app, options.rooms);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& finished) {
    app.exit(finished);
    return std::nullopt;
  }
  read_variables(app);
  if (*healthcheck) options.task = Task::healthcheck;
  if (*admin) options.task = Task::admin;
  if (*admin && app.count("--data") == 0) options.rooms.data = folder_to_administer(options.rooms.data);
  if (options.task == Task::serve) {
    settle_password("--password", options.rooms.password, password_file);
    if (options.rooms.password.empty() && app.get_option("--require-password")->as<bool>()) {
      throw std::runtime_error(
          "ISOSWEEP_PASSWORD is empty, and a password is required. In a Compose .env file, put one that has a $ in "
          "single quotes, or remove the line for an open server.");
    }
    settle_password("--operator-password", options.rooms.operator_password, operator_password_file);
    if (!options.rooms.password.empty() && options.rooms.password == options.rooms.operator_password) {
      throw std::runtime_error("--operator-password must differ from --password, which every player knows.");
    }
  }
  options.rooms.rate_limits = !no_rate_limits;
  if (no_rate_limits && app.count("--max-players") == 0) options.rooms.max_players = no_limit;
  if (no_rate_limits && app.count("--max-rooms") == 0) options.rooms.max_rooms = no_limit;
  return options;
}

}  // namespace isosweep::server_app
