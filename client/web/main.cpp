#include <emscripten/bind.h>

#include <utility>

#include "client/app/application.hpp"
#include "client/local/local_transport.hpp"
#include "client/local/save_format.hpp"
#include "client/settings/settings_text.hpp"
#include "client/web/address_bar.hpp"
#include "client/web/browser_storage.hpp"
#include "client/web/browser_transport.hpp"
#include "client/web/canvas_fonts.hpp"
#include "client/web/canvas_window.hpp"
#include "client/web/worker_generator.hpp"

namespace isosweep::web {
namespace {

// Browsers give a site about 5 MB.
constexpr std::size_t settings_bytes = 500'000;
constexpr std::size_t games_bytes = 1'500'000;
constexpr std::size_t history_bytes = 3'000'000;

void play_sound(audio::Sound sound, int volume) {
  if (volume <= 0) return;
  const Js speaker = page("speaker");
  const int number = static_cast<int>(sound);
  if (speaker.call<bool>("lacks", number)) {
    const std::vector<std::int16_t> samples = audio::synthesise(sound);
    speaker.call<void>("load", number, Js(emscripten::typed_memory_view(samples.size(), samples.data())),
                       audio::sample_rate);
  }
  // Squared, so that the steps of the slider sound even.
  speaker.call<void>("play", number, volume * volume / 10'000.0);
}

std::chrono::system_clock::time_point server_time() {
  const std::chrono::milliseconds error(static_cast<std::int64_t>(page("place")["clockError"].as<double>()));
  return std::chrono::system_clock::now() + error;
}

session::Address origin_address(const Js& place) {
  session::Address origin{.secure = place["secure"].as<bool>(),
                          .host = place["host"].as<std::string>(),
                          .port = place["port"].as<std::uint16_t>(),
                          .prefix = place["prefix"].as<std::string>()};
  session::read_fragment(place["fragment"].as<std::string>(), origin);
  return origin;
}

app::Launch page_launch(const Js& place) {
  app::Launch launch{.name = place["name"].as<std::string>()};
  launch.reflect = [](const std::string& json) { page("mirror").call<void>("show", json); };
  if (place["describes"].as<bool>()) {
    launch.describe = [](const std::string& json) { Js::global().set("isosweepDescription", json); };
  }
  return launch;
}

std::vector<std::string> browser_locales() { return emscripten::vecFromJSArray<std::string>(page("place")["locales"]); }

std::optional<std::string> fetched_translation(const std::string& language) {
  const Js text = page("languages").call<Js>("strings", language);
  return text.isNull() ? std::nullopt : std::optional(text.as<std::string>());
}

// The page fetches it before the first tick, so that no frame is in another.
std::string first_language() {
  const auto storage = open_browser_storage("settings", settings_bytes);
  std::string text;
  try {
    if (storage) text = storage->read(settings::settings_file_name, settings::max_settings_bytes);
    return screens::wanted_language(settings::parse_settings(text).preferences, browser_locales());
  } catch (const std::system_error&) {
    return screens::wanted_language({}, browser_locales());
  }
}

class Client {
 public:
  // Returns the milliseconds until the next tick is due.
  double tick() {
    const Js file = page("files").call<Js>("takePicked");
    if (!file.isNull() && on_picked_) {
      const auto error = file["error"].as<std::string>();
      const auto code = error == "too_large" ? std::errc::file_too_large : std::errc::io_error;
      std::exchange(on_picked_, nullptr)({file["name"].as<std::string>(), file["bytes"].as<std::string>(),
                                          error.empty() ? std::error_code() : std::make_error_code(code)});
    }
    if (const Js copied = page("files").call<Js>("takeCopied"); !copied.isNull() && on_copied_)
      std::exchange(on_copied_, nullptr)(copied.as<bool>());
    generator_.poll();
    const auto now = screens::Clock::now();
    return std::chrono::duration<double, std::milli>(application_.tick(now) - now).count();
  }

 private:
  screens::Platform platform() {
    screens::Platform made;
    made.clipboard = {.read = [] { return page("input")["pasted"].as<std::string>(); }};
    made.copy = [this](const std::string& text, std::function<void(bool)> on_done) {
      on_copied_ = std::move(on_done);
      page("files").call<void>("copy", text);
    };
    made.fonts = std::make_shared<CanvasFonts>();
    made.play = play_sound;
    made.transport = std::make_shared<BrowserTransport>();
    const auto games = open_browser_storage("games", games_bytes);
    made.storage_forbidden = games == nullptr;
    if (!made.storage_forbidden) {
      made.settings = open_browser_storage("settings", settings_bytes);
      made.history = open_browser_storage("history", history_bytes);
    }
    made.wall_clock = server_time;
    made.local_rooms = std::make_shared<local::LocalTransport>(
        games,
        [this](const solver::BoardRequest& request, solver::GenerationControl control,
               std::function<void(local::Generated)> done) {
          generator_.start(request, std::move(control), std::move(done));
        },
        local::Clocks{.wall = [] { return std::chrono::floor<std::chrono::milliseconds>(server_time()); }});
    made.translation = fetched_translation;
    made.max_local_tiles = local::max_local_tiles;
    made.reload = [] { return page("place").call<bool>("reload"); };
    made.locales = browser_locales();
    made.origin = origin_address(page("place"));
    made.pick_file = [this](std::size_t max_bytes, std::function<void(screens::PickedFile)> on_picked) {
      on_picked_ = std::move(on_picked);
      page("files").call<void>("pick", max_bytes);
    };
    made.save_picture = [](const std::string& name, gfx::PixelSize size, std::span<const gfx::Color> pixels) {
      page("files").call<void>("downloadPicture", name, size.width,
                               byte_view({reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes()}));
      return std::string();
    };
    made.download = [](const std::string& name, const std::string& bytes) {
      page("files").call<void>("download", name, byte_view(bytes));
    };
    made.take_route = take_route;
    made.show_route = show_route;
    made.device_label = page("place")["device"].as<std::string>();
    made.mac = page("input")["mac"].as<bool>();
    made.touch = page("input")["touchScreen"].as<bool>();
    const Js wishes = page("place")["wishes"];
    made.wishes = {wishes["light"].as<bool>(), wishes["contrast"].as<bool>(), wishes["reducedMotion"].as<bool>()};
    made.screen_readers = true;
    if (page("files")["canShare"].as<bool>())
      made.share = [](const std::string& link) { page("files").call<void>("share", link); };
    return made;
  }

  std::function<void(screens::PickedFile)> on_picked_;
  std::function<void(bool)> on_copied_;
  WorkerGenerator generator_;
  CanvasWindow window_;
  app::Application application_{window_, platform(), page_launch(page("place"))};
};

// The page calls this for as long as it lives. A failure reaches it as an Error, and ends the client.
double tick_client() {
  try {
    static Client client;
    return client.tick();
  } catch (const std::exception& error) {
    Js::global("Error").new_(std::string(error.what())).throw_();
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(client) {
  emscripten::function("firstLanguage", &first_language);
  emscripten::function("tick", &tick_client);
}

}  // namespace isosweep::web
