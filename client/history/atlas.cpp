#include "client/history/atlas.hpp"

#include <algorithm>
#include <tuple>
#include <variant>

#include "common/text/number.hpp"
#include "proto/codec.hpp"

namespace isosweep::history {
namespace {

constexpr std::size_t max_island_bytes = std::size_t{256} << 10U;
constexpr std::int64_t latest_second = std::int64_t{1} << 33;

// A file is named ID.island, and holds the server's reply with the island. Its `id` is when the game ended.
std::string island_file(std::int64_t id) { return std::to_string(id).append(island_extension); }

std::optional<AtlasPage> read_page(std::string_view name, std::string_view text) {
  const auto id = parse_integer<std::int64_t>(name.substr(0, name.size() - island_extension.size()));
  auto decoded = proto::decode_server_message(text);
  auto* reply = std::get_if<proto::Reply>(std::get_if<proto::ServerMessage>(&decoded));
  if (!id || reply == nullptr || !reply->island || !reply->island->result.time_lapse) return std::nullopt;
  return AtlasPage{*id, std::clamp<std::int64_t>(reply->id.value_or(0), 0, latest_second), std::move(*reply->island)};
}

}  // namespace

void enter_island(storage::Storage& storage, const AtlasPage& page) {
  if (has_island(storage, page.id)) return;
  storage.write(island_file(page.id), proto::encode(proto::Reply{.id = page.ended, .island = page.island}));
  const std::vector<AtlasPage> pages = load_atlas(storage).pages;
  const auto worth = [](const AtlasPage& other) { return std::tuple(other.island.game.size().tiles(), other.ended); };
  if (pages.size() > max_islands)
    storage.remove(island_file(std::min_element(pages.begin(), pages.end(), [&](const auto& a, const auto& b) {
                                 return worth(a) < worth(b);
                               })->id));
}

bool has_island(const storage::Storage& storage, std::int64_t id) { return storage.contains(island_file(id)); }

Atlas load_atlas(const storage::Storage& storage) {
  Atlas atlas;
  for (const storage::StoredFile& file : storage.list()) {
    if (!file.name.ends_with(island_extension)) continue;
    if (auto page = read_page(file.name, storage.read(file.name, max_island_bytes))) {
      atlas.pages.push_back(std::move(*page));
    } else {
      atlas.damaged_files.push_back(file.name);
    }
  }
  std::sort(atlas.pages.begin(), atlas.pages.end(),
            [](const auto& a, const auto& b) { return std::tie(a.ended, a.id) > std::tie(b.ended, b.id); });
  return atlas;
}

}  // namespace isosweep::history
