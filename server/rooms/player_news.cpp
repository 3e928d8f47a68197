#include "server/rooms/player_news.hpp"

namespace isosweep::server {

Cluster::Letter letter_about(const std::vector<store::PlayerPlace>& places, PlayerNews news) {
  Cluster::Letter letter{news == PlayerNews::changed ? "changed" : "forgotten"};
  for (const store::PlayerPlace& place : places)
    letter.insert(letter.end(), {place.room, std::to_string(place.key), std::to_string(place.player)});
  return letter;
}

std::optional<std::pair<std::vector<store::PlayerPlace>, PlayerNews>> read_player_news(const Cluster::Letter& letter) {
  if (letter.at(0) != "changed" && letter[0] != "forgotten") return std::nullopt;
  std::vector<store::PlayerPlace> places;
  for (std::size_t at = 1; at + 2 < letter.size(); at += 3)
    places.push_back({letter[at], std::stoll(letter[at + 1]), static_cast<PlayerId>(std::stoll(letter[at + 2]))});
  return std::pair(places, letter[0] == "changed" ? PlayerNews::changed : PlayerNews::forgotten);
}

}  // namespace isosweep::server
