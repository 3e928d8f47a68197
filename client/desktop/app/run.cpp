#include "client/desktop/app/run.hpp"

#include <fstream>
#include <thread>

#include "client/app/application.hpp"
#include "client/desktop/files/file_thread.hpp"
#include "client/desktop/files/folder_storage.hpp"
#include "client/desktop/fonts/installed_fonts.hpp"
#include "client/desktop/hosting/child_server.hpp"
#include "client/desktop/net/beast_transport.hpp"
#include "client/desktop/sfml/png_file.hpp"
#include "client/desktop/sfml/sfml_window.hpp"
#include "client/desktop/sound_device/sound_device.hpp"
#include "client/desktop/system/atomic_file.hpp"
#include "client/desktop/system/environment.hpp"
#include "client/desktop/system/wishes.hpp"
#include "client/settings/preference_store.hpp"
#include "client/settings/settings_text.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::desktop {
namespace {

screens::Platform desktop_platform(const Options& options, Speaker& speaker, FileThread& file_thread) {
  // The downloads come after the home folder, where there are any.
  const auto exports = std::make_shared<FolderStorage>(familiar_folders().at(familiar_folders().size() > 1 ? 1 : 0));
  return {.clipboard = system_clipboard(),
          .fonts = std::make_shared<InstalledFonts>(),
          .play = [&speaker](audio::Sound sound, int volume) { speaker.play(sound, volume); },
          .transport = std::make_shared<BeastTransport>(options.ca_file),
          .start_server =
              [](session::ServerKind kind) {
                return std::make_unique<ChildServer>(kind, find_program("isosweep-server"), data_folder());
              },
          .settings = std::make_shared<FolderStorage>(config_folder()),
          .replays = std::make_shared<FolderStorage>(data_folder() / "replays"),
          .background = [&file_thread](std::function<void()> work) { file_thread.post(std::move(work)); },
          .locales = preferred_locales(),
          .login_name = login_name(),
          .history = std::make_shared<FolderStorage>(data_folder() / "history"),
          .folders = familiar_folders(),
          .device_label = ISOSWEEP_SYSTEM,
          .exports = exports,
          .save_picture =
              [exports](const std::string& name, gfx::PixelSize size, std::span<const gfx::Color> pixels) {
                const std::string path = exports->location(exports->unused_name(name));
                write_png(path, size, pixels);
                return path;
              },
          .wishes = system_wishes()};
}

// Whatever is wrong with the file is dealt with later, when there is a window to say so in.
gfx::PixelSize remembered_size() {
  try {
    const std::string text =
        FolderStorage(config_folder()).read(settings::settings_file_name, settings::max_settings_bytes);
    const settings::Preferences preferences = settings::parse_settings(text).preferences;
    return {preferences.window_width, preferences.window_height};
  } catch (const std::system_error&) {
    return {};
  }
}

// A reader never sees half of it.
void write_description(const std::filesystem::path& file, const std::string& json) {
  const std::filesystem::path draft = file.string() + ".new";
  if (!(std::ofstream(draft, std::ios::binary) << json))
    throw std::runtime_error("cannot write the description to " + file.string());
  replace_file(draft, file);
}

app::Launch launch_for(const Options& options) {
  app::Launch launch{options.address, options.name};
  if (!options.replay.empty()) launch.replay = formats::load_replay(options.replay);
  if (!options.description.empty()) {
    launch.describe = [file = options.description](const std::string& json) { write_description(file, json); };
  }
  return launch;
}

}  // namespace

void run(const Options& options) {
  silence_sound_libraries();
  catch_termination();
  SfmlWindow window(options.size, SfmlWindow::Sync::vertical, remembered_size());
  Speaker speaker(open_sound_device);
  FileThread file_thread;
  app::Application application(window, desktop_platform(options, speaker, file_thread), launch_for(options));
  window.set_icon([&](gfx::Surface& surface) { application.draw_icon(surface); });
  // SFML 2 cannot wait for an event with a timeout, so the loop polls.
  while (!application.quitting() && !termination_requested()) {
    std::this_thread::sleep_until(application.tick(screens::Clock::now()));
  }
}

}  // namespace isosweep::desktop
