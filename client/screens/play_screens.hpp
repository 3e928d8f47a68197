#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "client/net/connection.hpp"
#include "client/screens/context.hpp"

// The ways from the menus to a board. Both screens go back with Context::leave.
namespace isosweep::screens {

// A place in a room that has just been joined.
struct Seat {
  std::unique_ptr<net::Connection> connection{};
  proto::Welcome welcome{};
  std::vector<net::Incoming> backlog{};  // what was polled after the Welcome
  net::Address address{};
  std::string invitation{};  // the room's address as friends should paste it; empty when playing solo
  bool solo = false;
  bool hosting = false;  // the server runs beside this client, and stops with it
};

std::unique_ptr<Screen> make_game_screen(Context& context, Seat seat);

// Throws a std::exception whose text says why the file cannot be shown.
std::unique_ptr<Screen> make_replay_screen(Context& context, const std::filesystem::path& file);

}  // namespace isosweep::screens
