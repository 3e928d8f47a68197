#include "client/screens/window.hpp"

#include <utility>

namespace isosweep::screens {

Window::Window(const Platform& platform)
    : fonts_(*platform.fonts),
      painter_(fonts_),
      document_(fonts_, platform.clipboard),
      stage_(document_.root().append("stage")),
      page_(&stage_.append("page")),
      overlay_(document_.root().append("overlay")),
      notice_(document_.root().append("p", {.id = "notice", .hidden = true})) {
  document_.set_touch(platform.touch);
}

void Window::notify(std::string text) {
  announcer_.say(ui::Live::own, text);
  notice_.set_text(std::move(text));
  notice_.set_hidden(false);
  notice_until_ = now_ + std::chrono::seconds(4);
}

void Window::request_redraw() {
  redraw_requested_ = true;
  document_.invalidate_picture();
}

void Window::keep_calling(ui::Element& owner, std::function<bool()> step) {
  steps_.emplace_back(owner.weak(), std::move(step));
}

std::optional<SpokenGrid> Window::grid() const {
  const auto source = grid_.lock();
  return source ? std::optional((*source)()) : std::nullopt;
}

void Window::advance(Clock::time_point now) {
  now_ = now;
  grid_.reset();
  if (now >= notice_until_) notice_.set_hidden(true);
  for (auto& [owner, step] : std::exchange(steps_, {})) {
    const bool showing = !owner.expired() && owner.lock()->shown();
    if (showing && step()) steps_.emplace_back(std::move(owner), std::move(step));
  }
}

void Window::clear() {
  overlay_.clear();
  // A fresh page, because the old screen may have listened on its own.
  page_->remove();
  page_ = &stage_.append("page");
  title_.clear();
  request_redraw();
}

bool Window::take_full_screen_toggle() { return std::exchange(full_screen_toggled_, false); }

bool Window::take_redraw_request() { return std::exchange(redraw_requested_, false); }

}  // namespace isosweep::screens
