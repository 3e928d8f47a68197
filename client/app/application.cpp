#include "client/app/application.hpp"

#include <thread>
#include <utility>

#include "client/app/description.hpp"
#include "client/app/game_window.hpp"
#include "client/audio/speaker.hpp"
#include "client/desktop/files/file_thread.hpp"
#include "client/desktop/files/folder_storage.hpp"
#include "client/desktop/hosting/child_server.hpp"
#include "client/desktop/net/beast_transport.hpp"
#include "client/platform/environment.hpp"
#include "client/screens/menu/artwork.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/screens/play_screens.hpp"
#include "client/ui/damage.hpp"
#include "client/ui/sfml/painter.hpp"
#include "common/formats/replay_file.hpp"

namespace isosweep::app {
namespace {

using screens::Clock;
using namespace std::chrono_literals;

screens::ScreenMaker first_screen(const Options& options) {
  if (!options.replay.empty()) {
    return [file = options.replay](screens::Context& context) {
      return screens::make_replay_screen(context, formats::load_replay(file));
    };
  }
  if (!options.address.empty()) {
    return
        [address = options.address](screens::Context& context) { return screens::make_join_screen(context, address); };
  }
  return screens::make_title_screen;
}

class Application {
 public:
  explicit Application(const Options& options)
      : window_(options.size),
        shell_(desktop_platform(options)),
        painter_(context_.window.fonts()),
        description_(options.description) {
    window_.set_icon(
        [this](sf::RenderTarget& target, ui::Rect area) { painter_.draw(target, screens::logo_picture(area)); });
    if (!options.name.empty())
      context_.preferences.change([&](settings::Preferences& preferences) { preferences.name = options.name; });
    context_.navigator.show(first_screen(options));
  }

  void run() {
    while (!context_.navigator.quitting() && !platform::termination_requested()) {
      const auto now = Clock::now();
      take_input(now);
      shell_.update(now);
      window_.set_title(context_.window.title());
      if (context_.window.document().needs_redraw() && window_.visible() && now >= next_frame_) draw(now);
      description_.write(shell_, window_.area());
      // SFML cannot wait for an event with a timeout, so the loop polls: often just after activity, seldom at rest.
      std::this_thread::sleep_until(now + (now < lively_until_ ? 3ms : 24ms));
    }
  }

 private:
  screens::Platform desktop_platform(const Options& options) {
    return {.clipboard = system_clipboard(),
            .paint = [this](sf::RenderTarget& target, const ui::DrawList& list) { painter_.draw(target, list); },
            .play = [this](audio::Sound sound, int volume) { speaker_.play(sound, volume); },
            .transport = std::make_shared<desktop::BeastTransport>(options.ca_file),
            .start_server =
                [](session::ServerKind kind) {
                  return std::make_unique<desktop::ChildServer>(kind, platform::find_program("isosweep-server"),
                                                                platform::data_folder());
                },
            .settings = std::make_shared<desktop::FolderStorage>(platform::config_folder()),
            .replays = std::make_shared<desktop::FolderStorage>(platform::data_folder() / "replays"),
            .background = [this](std::function<void()> work) { file_thread_.post(std::move(work)); },
            .locales = platform::preferred_locales(),
            .login_name = platform::login_name()};
  }

  void take_input(Clock::time_point now) {
    const ui::Document& document = context_.window.document();
    const auto typing = document.editing() ? std::optional(document.focused()->placement().content) : std::nullopt;
    const WindowNews news = window_.poll(context_.preferences.get().keep_landscape, typing);
    if (news.closed) shell_.close();
    if (news.damaged) context_.window.request_redraw();
    const ui::Size size{window_.area().width, window_.area().height};
    if (size != context_.window.document().size()) shell_.resize(size);
    if (news.keyboard) context_.window.document().set_keyboard(*news.keyboard);
    for (const ui::Input& input : news.inputs) {
      shell_.handle(input);
      description_.note(input);
      lively_until_ = now + 500ms;
    }
    context_.window.document().set_composition(news.composition);
  }

  void draw(Clock::time_point now) {
    // The tree goes first, so that the screen draws around an up-to-date layout.
    const ui::DrawList previous = std::exchange(tree_, context_.window.document().draw());
    const bool requested = context_.window.take_redraw_request();
    const bool whole = std::exchange(last_frame_requested_, requested) || requested;
    const auto changed = whole ? std::nullopt : ui::changed_area(previous, tree_, context_.window.fonts());
    sf::RenderTarget& target = window_.begin_frame(context_.window.color("--backdrop"), changed);
    shell_.screen()->draw(target);
    painter_.draw(target, tree_);
    window_.end_frame();
    description_.note_frame();
    next_frame_ = now + 15ms;
    lively_until_ = std::max(lively_until_, now + 40ms);
  }

  GameWindow window_;
  audio::Speaker speaker_;
  desktop::FileThread file_thread_;
  screens::Shell shell_;
  screens::Context& context_ = shell_.context();
  ui::Painter painter_;
  Description description_;
  ui::DrawList tree_;
  Clock::time_point next_frame_;
  Clock::time_point lively_until_;
  bool last_frame_requested_ = false;
};

}  // namespace

void run(const Options& options) {
  platform::silence_sound_libraries();
  platform::catch_termination();
  Application(options).run();
}

}  // namespace isosweep::app
