#include "client/app/application.hpp"

#include <utility>

#include "client/screens/learn/learn_screen.hpp"
#include "client/screens/menu/artwork.hpp"
#include "client/screens/menu/join_screen.hpp"
#include "client/screens/menu/lobby_screen.hpp"
#include "client/screens/menu/title_screen.hpp"
#include "client/screens/people/record_sync.hpp"
#include "client/screens/play_screens.hpp"
#include "client/ui/paint/damage.hpp"

namespace isosweep::app {
namespace {

using screens::Clock;
using namespace std::chrono_literals;

screens::ScreenMaker first_screen(Launch launch, const screens::Context& context) {
  if (launch.replay) return screens::way_to_replay(std::move(*launch.replay));
  const bool invited = !launch.address.empty();
  screens::ScreenMaker first = context.platform.origin ? screens::make_origin_lobby : screens::make_title_screen;
  if (invited)
    first = [address = launch.address](screens::Context& next) { return screens::make_join_screen(next, address); };
  const auto parsed = session::parse_address(launch.address);
  const auto* address = std::get_if<session::Address>(&parsed);
  // Someone who links a device has played on another.
  if (!screens::needs_welcome(context) || (address != nullptr && !address->link_code.empty())) return first;
  return [first, invited](screens::Context& next) { return screens::make_welcome_screen(next, first, invited); };
}

}  // namespace

Application::Application(WindowBackend& window, screens::Platform platform, Launch launch)
    : window_(window),
      shell_(std::move(platform)),
      describe_(std::move(launch.describe)),
      reflect_(std::move(launch.reflect)) {
  if (!launch.name.empty())
    context_.preferences.change([&](settings::Preferences& preferences) { preferences.name = launch.name; });
  if (const auto& origin = context_.platform.origin) {
    context_.profiles.renew_cookie();
    screens::sync_record(context_, {*origin});
  }
  context_.navigator.show(first_screen(std::move(launch), context_));
}

Clock::time_point Application::tick(Clock::time_point now) {
  take_input(now);
  remember_size(now);
  shell_.update(now);
  window_.set_title(context_.window.title());
  if (context_.window.take_full_screen_toggle()) window_.set_full_screen(!window_.full_screen());
  offer_field();
  if (context_.window.document().needs_redraw() && window_.visible() && now >= next_frame_) draw(now);
  if (describe_) {
    if (const auto text = description_.take(shell_, area_)) describe_(*text);
  }
  if (const auto text = reflect_ ? mirror_.take(context_, now) : std::nullopt) reflect_(*text);
  return now + (now < lively_until_ ? 3ms : 24ms);
}

void Application::draw_icon(gfx::Surface& surface) {
  surface.clear({});
  context_.window.paint(surface, screens::logo_picture(surface.size().rect()));
}

void Application::take_input(Clock::time_point now) {
  ui::Document& document = context_.window.document();
  std::optional<ui::Point> spot;
  if (document.editing()) {
    const ui::Rect field = document.focused()->placement().content;
    spot = {field.x, field.bottom() + area_.y};
  }
  ui::WindowNews news = window_.poll(spot);
  if (news.closed) shell_.close();
  if (news.damaged) context_.window.request_redraw();
  if (news.keyboard) document.set_keyboard(std::move(*news.keyboard));
  const ui::Rect whole = window_.size().rect();
  area_ = context_.preferences.get().keep_landscape && !context_.platform.origin
              ? ui::landscape_area({whole.width, whole.height})
              : whole;
  if (const ui::Size size{area_.width, area_.height};
      size != document.size() || window_.display_scale() != shell_.display_scale())
    shell_.resize(size, window_.display_scale());
  for (ui::Input& input : news.inputs) {
    input.position.y -= area_.y;
    shell_.handle(input);
    description_.note(input);
    if (input.kind == ui::InputKind::key_down) mirror_.note_input();
    lively_until_ = now + 500ms;
  }
  for (const auto& [element, clicked] : news.reached) {
    ui::reach_element(document, element, clicked);
    mirror_.note_input();
  }
  document.set_composition(news.composition);
}

// Only once it has held still, so that dragging an edge does not write the settings many times a second.
void Application::remember_size(Clock::time_point now) {
  if (std::exchange(size_, window_.size()) != window_.size()) size_settles_ = now + 400ms;
  if (!size_settles_ || now < *size_settles_) return;
  size_settles_.reset();
  if (window_.full_screen() || !window_.visible() || context_.platform.origin) return;
  context_.preferences.change([this](settings::Preferences& preferences) {
    preferences.window_width = std::min(size_.width, settings::max_window_side);
    preferences.window_height = std::min(size_.height, settings::max_window_side);
  });
}

void Application::offer_field() {
  ui::Document& document = context_.window.document();
  if (document.editing()) document.refresh();
  std::optional<ui::FocusedField> field = document.focused_field();
  if (field) {
    field->box.y += area_.y;
    field->content.y += area_.y;
  }
  document.set_field_covered(window_.cover_field(field));
}

void Application::draw(Clock::time_point now) {
  // The tree goes first, so that the screen draws around an up-to-date layout.
  const ui::DrawList previous = std::exchange(tree_, context_.window.document().draw());
  const bool requested = context_.window.take_redraw_request();
  const bool whole = std::exchange(last_frame_requested_, requested) || requested;
  if (area_ == window_.size().rect()) {
    letterbox_.reset();
    draw_on(window_.begin_frame(whole ? std::nullopt : ui::changed_area(previous, tree_, context_.window.fonts())));
  } else {
    gfx::Surface& surface = window_.begin_frame(std::nullopt);
    Letterbox& letterbox = letterbox_.on(surface);
    draw_on(letterbox.begin(surface, area_));
    letterbox.show(surface, area_);
  }
  window_.end_frame();
  description_.note_frame();
  mirror_.note_frame();
  next_frame_ = now + 15ms;
  lively_until_ = std::max(lively_until_, now + 40ms);
}

void Application::draw_on(gfx::Surface& surface) {
  if (shell_.screen()->is_opaque()) {
    surface.set_clip(surface.size().rect());
  } else {
    surface.clear(context_.window.color("--backdrop"));
  }
  context_.window.set_hidden_areas(ui::hidden_areas(tree_));
  shell_.screen()->draw(surface);
  context_.window.paint(surface, tree_);
}

}  // namespace isosweep::app
