#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "client/screens/screen.hpp"

namespace isosweep::screens {

struct Context;
// It may call Navigator::leave and return nothing.
using ScreenMaker = std::function<std::unique_ptr<Screen>(Context&)>;

struct Message {
  std::string title{};
  std::string text{};
};

// Which screen comes next. Its calls take effect on the next pass of the main loop, so a handler may make them.
class Navigator {
 public:
  // `home` is where `leave` goes when nothing else was said.
  explicit Navigator(ScreenMaker home) : home_(std::move(home)) {}

  void show(ScreenMaker next) { next_ = std::move(next); }
  // Shows a game or a replay, and says where `leave` goes from it.
  void show(ScreenMaker next, ScreenMaker back) {
    next_ = std::move(next);
    back_ = std::move(back);
  }
  // Goes back to where the player came from, and tells them why if the message has a text.
  void leave(Message reason = {}) {
    next_ = back_ ? std::exchange(back_, nullptr) : home_;
    if (!reason.text.empty()) tell(std::move(reason));
  }
  // Lays a screen over the present one, which goes on being updated.
  void push(ScreenMaker over) { pushed_ = std::move(over); }
  // Takes the top screen away if it was pushed, and otherwise leaves.
  void back() { going_back_ = true; }
  // Shows it in a dialog on the next screen, and on each one after that until the player dismisses it.
  void tell(Message message) { unread_.push_back(std::move(message)); }
  void quit() { quitting_ = true; }

  // For the main loop.
  [[nodiscard]] bool changing() const { return next_ != nullptr; }
  ScreenMaker take_next() { return std::exchange(next_, nullptr); }
  ScreenMaker take_pushed() { return std::exchange(pushed_, nullptr); }
  bool take_back() { return std::exchange(going_back_, false); }
  [[nodiscard]] std::deque<Message>& unread() { return unread_; }
  [[nodiscard]] bool quitting() const { return quitting_; }

 private:
  ScreenMaker home_;
  ScreenMaker next_;
  ScreenMaker back_;
  ScreenMaker pushed_;
  bool going_back_ = false;
  std::deque<Message> unread_;
  bool quitting_ = false;
};

}  // namespace isosweep::screens
