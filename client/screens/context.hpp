#pragma once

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

  Platform platform;
  // A change takes effect, and is saved, on the next pass of the main loop.
  settings::PreferenceStore preferences;
  settings::Translations texts;
  Window window;
  Navigator navigator;
  std::unique_ptr<session::LocalServer> local_server;  // from Host or Solo until the title screen
  std::filesystem::path last_folder;                   // where a file was last chosen
};

// Puts the preferred language and theme in force.
void load_appearance(Context& context);

}  // namespace isosweep::screens
