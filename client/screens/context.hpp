#pragma once

#include <map>

#include "client/screens/navigator.hpp"
#include "client/screens/platform.hpp"
#include "client/screens/window.hpp"
#include "client/settings/preference_store.hpp"
#include "client/settings/translations.hpp"

namespace isosweep::screens {

// The parts of the program that a screen wires together. It outlives every screen.
struct Context {
  explicit Context(Platform given = {});

  // tr("lobby.players", {{"count", 3}})
  [[nodiscard]] std::string tr(std::string_view key, settings::Arguments arguments = {}) const {
    return texts.get(key, arguments);
  }
  void play(audio::Sound sound) const { platform.play(sound, preferences.get().volume); }
  [[nodiscard]] session::Transport& transport_to(const session::Destination& room) const {
    return room.kind == session::ServerKind::local ? *platform.local_rooms : *platform.transport;
  }
  [[nodiscard]] std::chrono::sys_seconds wall_time() const {
    return std::chrono::floor<std::chrono::seconds>(platform.wall_clock());
  }

  Platform platform;
  // A change takes effect, and is saved, on the next pass of the main loop.
  settings::PreferenceStore preferences;
  settings::Translations texts;
  Window window;
  Navigator navigator;
  std::unique_ptr<session::LocalServer> local_server;  // from Host or Solo until the title screen
  std::filesystem::path last_folder;                   // where a file was last chosen
  // Those that proved right, by Address::server_url(). They are never saved.
  std::map<std::string, std::string> server_passwords;
  // The shell and the game's parts keep it up to date. A game that it already names carries on from it.
  Route route;
  int origin_max_tiles = proto::default_max_tiles;  // as far as the page's server has said
};

// Puts the preferred language and theme in force.
void load_appearance(Context& context);

}  // namespace isosweep::screens
