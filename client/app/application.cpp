#include "client/app/application.hpp"

#include <thread>
#include <utility>

#include "client/app/description.hpp"
#include "client/app/game_window.hpp"
#include "client/audio/speaker.hpp"
#include "client/platform/environment.hpp"
#include "client/screens/context.hpp"
#include "client/screens/menu/artwork.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/screens/play_screens.hpp"
#include "client/ui/damage.hpp"
#include "client/ui/sfml/painter.hpp"

namespace isosweep::app {
namespace {

using screens::Clock;
using namespace std::chrono_literals;

screens::ScreenMaker first_screen(const Options& options) {
  if (!options.replay.empty()) {
    return [file = options.replay](screens::Context& context) { return screens::make_replay_screen(context, file); };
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
        context_(services(options)),
        painter_(context_.fonts()),
        description_(options.description) {
    window_.set_icon(
        [this](sf::RenderTarget& target, ui::Rect area) { painter_.draw(target, screens::logo_picture(area)); });
    if (!options.name.empty())
      context_.change_preferences([&](settings::Preferences& preferences) { preferences.name = options.name; });
    context_.show(first_screen(options));
  }

  void run() {
    while (!context_.quitting() && !platform::termination_requested()) {
      const auto now = Clock::now();
      take_input(now);
      context_.update(now);
      window_.set_title(context_.window_title());
      if (context_.document().needs_redraw() && window_.visible() && now >= next_frame_) draw(now);
      description_.write(context_, window_.area());
      // SFML cannot wait for an event with a timeout, so the loop polls: often just after activity, seldom at rest.
      std::this_thread::sleep_until(now + (now < lively_until_ ? 3ms : 24ms));
    }
  }

 private:
  screens::Services services(const Options& options) {
    return {.clipboard = system_clipboard(),
            .paint = [this](sf::RenderTarget& target, const ui::DrawList& list) { painter_.draw(target, list); },
            .play = [this](audio::Sound sound, int volume) { speaker_.play(sound, volume); },
            .settings_file = platform::config_folder() / "settings.ini",
            .data_folder = platform::data_folder(),
            .server_program = platform::find_program("isosweep-server"),
            .ca_file = options.ca_file,
            .locales = platform::preferred_locales()};
  }

  void take_input(Clock::time_point now) {
    const ui::Document& document = context_.document();
    const auto typing = document.editing() ? std::optional(document.focused()->placement().content) : std::nullopt;
    const WindowNews news = window_.poll(context_.preferences().keep_landscape, typing);
    if (news.closed) context_.quit();
    if (news.damaged) context_.request_redraw();
    const ui::Size size{window_.area().width, window_.area().height};
    if (size != context_.document().size()) context_.resize(size);
    for (const ui::Input& input : news.inputs) {
      context_.handle(input);
      description_.note(input);
      lively_until_ = now + 500ms;
    }
    context_.document().set_composition(news.composition);
  }

  void draw(Clock::time_point now) {
    // The tree goes first, so that the screen draws around an up-to-date layout.
    const ui::DrawList previous = std::exchange(tree_, context_.document().draw());
    const bool requested = context_.take_redraw_request();
    const bool whole = std::exchange(last_frame_requested_, requested) || requested;
    const auto changed = whole ? std::nullopt : ui::changed_area(previous, tree_, context_.fonts());
    sf::RenderTarget& target = window_.begin_frame(context_.color("--backdrop"), changed);
    context_.screen()->draw(target);
    painter_.draw(target, tree_);
    window_.end_frame();
    description_.note_frame();
    next_frame_ = now + 15ms;
    lively_until_ = std::max(lively_until_, now + 40ms);
  }

  GameWindow window_;
  audio::Speaker speaker_;
  screens::Context context_;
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
