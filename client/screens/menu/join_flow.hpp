#pragma once

#include <functional>
#include <memory>

#include "client/screens/context.hpp"
#include "client/session/connection.hpp"
#include "client/session/destination.hpp"

namespace isosweep::screens {

// From a wish to join a room to the game screen: waits behind a dialog, and asks for passwords as they are needed.
class JoinFlow {
 public:
  // `on_end` hears of a failure, as a sentence, or of a cancellation, as an empty one.
  JoinFlow(Context& context, std::function<void(const std::string&)> on_end);

  // The name and the secrets come from the preferences. With `locked`, the room is known to have a password.
  void start(session::Destination destination, proto::Join join = {}, bool locked = false);
  void update();
  [[nodiscard]] bool joining() const { return dialog_ != nullptr; }

 private:
  [[nodiscard]] proto::Create own_room() const;
  void connect();
  void show_waiting();
  void enter(proto::Welcome welcome, std::vector<session::Incoming> backlog);
  void refused(const session::Problem& problem);
  void ask_password(const std::string& key, std::string& password);
  void keep_server_password();
  void drop_invitation();
  void close_dialog();
  void end(const std::string& problem);

  Context& context_;
  std::function<void(const std::string&)> on_end_;
  session::Destination destination_;
  proto::Join join_;
  std::unique_ptr<session::Connection> connection_;
  ui::Element* dialog_ = nullptr;
};

}  // namespace isosweep::screens
