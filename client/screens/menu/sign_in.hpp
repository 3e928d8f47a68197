#pragma once

#include <functional>
#include <memory>

#include "client/screens/context.hpp"
#include "client/session/destination.hpp"
#include "client/session/room_list_fetch.hpp"

namespace isosweep::screens {

// Asks for the server's password or the operators', and keeps asking until the server says that it is right.
class SignIn {
 public:
  enum class Password : std::uint8_t { server, operators };

  // A password goes into `server` only once it has proved right; `on_rooms` then gets the list that came with the
  // proof.
  SignIn(Context& context, session::Destination& server, std::function<void(const proto::RoomList&)> on_rooms);

  // `problem` is what was wrong with the last try.
  void ask(Password which, std::string problem = {});
  void update();
  [[nodiscard]] bool open() const { return dialog_ != nullptr; }

 private:
  void check(const std::string& password);
  void close();

  Context& context_;
  session::Destination& server_;
  std::function<void(const proto::RoomList&)> on_rooms_;
  Password which_ = Password::server;
  session::Destination tried_;
  std::unique_ptr<session::RoomListFetch> fetch_;
  ui::Element* dialog_ = nullptr;
};

}  // namespace isosweep::screens
