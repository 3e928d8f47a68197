#pragma once

#include <map>

#include "client/screens/navigator.hpp"
#include "client/screens/people/profiles.hpp"
#include "client/screens/platform.hpp"
#include "client/screens/window.hpp"
#include "client/settings/preference_store.hpp"
#include "client/settings/translations.hpp"
#include "client/ui/access/access_tree.hpp"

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
  [[nodiscard]] bool reduced_motion() const {
    return preferences.get().reduced_motion.value_or(platform.wishes.reduced_motion);
  }
  // How many bytes of replays the history may keep.
  [[nodiscard]] std::size_t room_for_replays() const;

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
  Profiles profiles{*this};
  // The shell and the game's parts keep it up to date. A game that it already names carries on from it.
  Route route;
  int origin_max_tiles = proto::default_max_tiles;  // as far as the page's server has said
};

ui::Namer control_names(const Context& context);

// Each one's name for itself, by its code.
settings::StringTable languages();
std::string wanted_language(const settings::Preferences& preferences, const std::vector<std::string>& locales);

// These put what is preferred in force. False means that the translation is still on its way.
bool load_language(Context& context);
void load_theme(Context& context);

}  // namespace isosweep::screens
