#include "client/settings/preferences.hpp"

#include <array>

namespace isosweep::settings {

void Preferences::remember_server(const std::string& address) {
  std::erase(recent_servers, address);
  recent_servers.insert(recent_servers.begin(), address);
  if (recent_servers.size() > max_recent_servers) recent_servers.pop_back();
}

void Preferences::remember_token(SavedToken saved) {
  std::erase_if(tokens, [&](const SavedToken& old) { return old.room == saved.room && old.name == saved.name; });
  tokens.insert(tokens.begin(), std::move(saved));
  if (tokens.size() > max_saved_tokens) tokens.pop_back();
}

std::string Preferences::token_for(std::string_view room, std::string_view player) const {
  for (const SavedToken& saved : tokens) {
    if (saved.room == room && saved.name == player) return saved.token;
  }
  return {};
}

std::string_view name_of(Theme theme) {
  return std::array{"dark", "light", "contrast"}.at(static_cast<std::size_t>(theme));
}

std::string_view name_of(BoardTheme theme) { return theme == BoardTheme::island ? "island" : "plain"; }

std::string_view name_of(Language language) {
  return std::array{"auto", "en", "ko"}.at(static_cast<std::size_t>(language));
}

}  // namespace isosweep::settings
