#include "client/settings/preferences.hpp"

#include <array>

namespace isosweep::settings {

void Preferences::remember_server(const std::string& address) {
  std::erase(recent_servers, address);
  recent_servers.insert(recent_servers.begin(), address);
  if (recent_servers.size() > max_recent_servers) recent_servers.pop_back();
}

void Preferences::remember_token(SavedToken saved) {
  std::erase_if(tokens, [&](const SavedToken& old) {
    return old.room == saved.room && (old.name == saved.name || old.token == saved.token);
  });
  tokens.insert(tokens.begin(), std::move(saved));
  if (tokens.size() > max_saved_tokens) tokens.pop_back();
}

void Preferences::remember_person(SavedPerson saved) {
  std::erase_if(people, [&](const SavedPerson& old) { return old.server == saved.server; });
  people.insert(people.begin(), std::move(saved));
  if (people.size() > max_saved_people) people.pop_back();
}

std::string Preferences::token_for(std::string_view room) const {
  for (const SavedToken& saved : tokens) {
    if (saved.room == room) return saved.token;
  }
  return {};
}

const SavedPerson* Preferences::person_on(std::string_view server) const {
  const auto found =
      std::find_if(people.begin(), people.end(), [&](const SavedPerson& saved) { return saved.server == server; });
  return found == people.end() ? nullptr : &*found;
}

std::string_view name_of(Theme theme) {
  return std::array{"auto", "dark", "light", "contrast"}.at(static_cast<std::size_t>(theme));
}

std::string_view name_of(Announcements announcements) {
  return std::array{"own", "news", "all"}.at(static_cast<std::size_t>(announcements));
}

std::string_view name_of(BoardTheme theme) { return theme == BoardTheme::island ? "island" : "plain"; }

}  // namespace isosweep::settings
