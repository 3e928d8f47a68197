#include "server/directory/room_map.hpp"

#include <sstream>

#include "common/text/encoding.hpp"
#include "common/text/files/read_file.hpp"
#include "server/admission/secrets.hpp"
#include "server/platform/files.hpp"

namespace isosweep::directory {
namespace {

constexpr const char* identity_file = "server-id";
constexpr const char* map_file = "directory.json";

void write_new_file(const std::filesystem::path& path, std::string_view bytes) {
  const auto file = server_platform::create_atomic_file(path);
  file->write(bytes);
  file->commit();
}

}  // namespace

void to_json(nlohmann::json& json, const PeerServer& server) {
  json = {{"host", server.address.host}, {"port", server.address.port}, {"key", server.key}};
}

void from_json(const nlohmann::json& json, PeerServer& server) {
  json.at("host").get_to(server.address.host);
  json.at("port").get_to(server.address.port);
  json.at("key").get_to(server.key);
}

Identity load_identity(const std::filesystem::path& data) {
  constexpr std::size_t id_length = 12;
  const std::filesystem::path path = data / identity_file;
  if (!std::filesystem::exists(path)) {
    write_new_file(path, server::make_token().substr(0, id_length) + ' ' + server::make_token() + '\n');
  }
  Identity identity;
  std::istringstream words(decode_text(read_file(path, 1024).bytes));
  if (!(words >> identity.id >> identity.key)) {
    throw std::runtime_error(path.string() + " should hold this server's id and key, but cannot be read as such.");
  }
  return identity;
}

RoomMap load_room_map(const std::filesystem::path& data) {
  constexpr std::size_t max_bytes = std::size_t{64} << 20U;
  try {
    return nlohmann::json::parse(read_file(data / map_file, max_bytes).bytes).get<RoomMap>();
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

void save_room_map(const std::filesystem::path& data, const RoomMap& map) {
  const std::filesystem::path draft = data / (std::string(map_file) + ".new");
  std::filesystem::remove(draft);
  write_new_file(draft, nlohmann::json(map).dump());
  std::filesystem::rename(draft, data / map_file);
}

}  // namespace isosweep::directory
