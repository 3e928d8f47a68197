#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/audio/sound.hpp"
#include "client/session/local_server.hpp"
#include "client/session/transport.hpp"
#include "client/storage/file_job.hpp"
#include "client/storage/memory_storage.hpp"
#include "client/ui/document.hpp"
#include "client/ui/text/fonts.hpp"

namespace isosweep::screens {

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
};

}  // namespace isosweep::screens
