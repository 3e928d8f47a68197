#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

#include "client/assets/assets.hpp"
#include "client/audio/sound.hpp"
#include "client/gfx/surface.hpp"
#include "client/screens/route.hpp"
#include "client/session/local_server.hpp"
#include "client/session/transport.hpp"
#include "client/storage/file_job.hpp"
#include "client/storage/memory_storage.hpp"
#include "client/ui/document.hpp"
#include "client/ui/text/fonts.hpp"
#include "client/ui/wishes.hpp"

namespace isosweep::screens {

struct PickedFile {
  std::string name{};  // without a folder
  std::string bytes{};
  std::error_code error{};  // such as std::errc::file_too_large
};

// Opens the system's own file picker. `on_picked` is called later on the window's thread, or never if the player
// cancels. Any file may be chosen; one above `max_bytes` is not read.
using FilePicker = std::function<void(std::size_t max_bytes, std::function<void(PickedFile)> on_picked)>;

// What the program around the screens provides. With the defaults, screens run without a display or a disk.
struct Platform {
  ui::Clipboard clipboard{};
  std::shared_ptr<const ui::Fonts> fonts = std::make_shared<ui::BoxFonts>();
  std::function<void(audio::Sound, int volume)> play = [](audio::Sound, int) {};
  std::shared_ptr<session::Transport> transport{};
  std::function<std::unique_ptr<session::LocalServer>(session::ServerKind)> start_server{};
  std::shared_ptr<storage::Storage> settings = std::make_shared<storage::MemoryStorage>();
  std::shared_ptr<storage::Storage> replays = std::make_shared<storage::MemoryStorage>();
  storage::Background background = [](const std::function<void()>& work) { work(); };
  std::vector<std::string> locales{};  // such as "ko_KR.UTF-8", most wanted first
  std::string login_name{};
  // Finished games and their replays, in a place of their own.
  std::shared_ptr<storage::Storage> history = std::make_shared<storage::MemoryStorage>();
  // The server that served the page. The client then stays on that server, and has no Host or Quit.
  std::optional<session::Address> origin{};
  // With an origin: rooms that run in this program, for Solo and Daily, and the largest board that they take.
  std::shared_ptr<session::Transport> local_rooms{};
  int max_local_tiles = 0;
  // Fetches the page afresh. False if that has been tried, and gave this very page again.
  std::function<bool()> reload = [] { return false; };
  bool storage_forbidden = false;  // so the storages above last only as long as the program
  // Where browsing the disk can start, such as the home and downloads folders. Unused if there is a picker.
  std::vector<std::filesystem::path> folders{};
  FilePicker pick_file{};
  // Hands the player a file, where `replays` is no place that they can reach.
  std::function<void(const std::string& name, const std::string& bytes)> download{};
  bool touch = false;  // a finger is the likeliest pointer
  bool mac = false;    // Cmd does what Ctrl does elsewhere
  // Where the player has asked to go by an address bar, or by its Back and Forward buttons.
  std::function<std::optional<Route>()> take_route = [] { return std::optional<Route>(); };
  // Hears of each change in where the player is, and in how many things are open there that Escape closes.
  std::function<void(const Route&, int layers)> show_route{};
  // In place of `clipboard.write`, where the system tells only later whether it took the text.
  std::function<void(const std::string& text, std::function<void(bool copied)> on_done)> copy{};
  std::string device_label{};  // in a person's list of devices, such as "Linux"
  // Where an exported history goes, if there is no `download`.
  std::shared_ptr<storage::Storage> exports = std::make_shared<storage::MemoryStorage>();
  // Makes a PNG file of the pixels, and hands it to the player. Returns where it is, unless the system shows that. A
  // background job may call it.
  std::function<std::string(const std::string& name, gfx::PixelSize, std::span<const gfx::Color>)> save_picture =
      [](const std::string&, gfx::PixelSize, std::span<const gfx::Color>) { return std::string(); };
  ui::Wishes wishes{};
  bool screen_readers = false;  // they can read this window, so the arrows keep to rows and columns
  // Opens the system's sheet for sharing a link, where there is one.
  std::function<void(const std::string& link)> share{};
  // A language's compiled strings: nothing while they are on their way, and empty if they cannot be had.
  std::function<std::optional<std::string>(const std::string& language)> translation = [](const std::string& language) {
    return std::string(assets::translation(language));
  };
  // The daily board goes by it. A page sets it by its server's clock.
  std::function<std::chrono::system_clock::time_point()> wall_clock = [] { return std::chrono::system_clock::now(); };
};

}  // namespace isosweep::screens
