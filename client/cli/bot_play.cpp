#include "client/cli/bot_play.hpp"

#include <fmt/core.h>

#include "client/desktop/net/beast_transport.hpp"
#include "common/formats/board_file.hpp"

namespace isosweep::cli {
namespace {

constexpr proto::RequestId launch_request = 1;

proto::Settings settings_from_file(const BoardLaunch& launch) {
  const formats::BoardFile board = formats::load_pasted_board(launch.file);
  const BoardSize size = board.layout.size();
  if (std::max(size.width, size.height) > proto::max_layout_side) {
    throw std::runtime_error(fmt::format("{0} is {1}x{2}, but a room plays given boards of up to {3}x{3}.", launch.file,
                                         size.width, size.height, proto::max_layout_side));
  }
  return {.rules = {.size = size, .mines = board.layout.mines(), .lives = launch.lives},
          .layout = board.layout.rows(),
          .start = board.start};
}

// Waits for the acknowledgement of the launch or, if the join creates the room, for the welcome.
std::optional<session::Problem> await_launch(desktop::BeastTransport& transport, session::Connection& connection,
                                             bool creates) {
  using session::Clock;
  const auto patience = std::chrono::seconds(30) + proto::longest_password_wait;
  for (const auto deadline = Clock::now() + patience; Clock::now() < deadline;) {
    transport.wait_until(Clock::now() + std::chrono::milliseconds(200));
    for (const session::Incoming& incoming : connection.poll(Clock::now())) {
      const auto* status = std::get_if<session::Status>(&incoming);
      if (status != nullptr && status->problem) return status->problem;
      if (const auto* error = std::get_if<proto::Error>(&incoming)) {
        return session::Problem{session::Failure::rejected, error->message, error->code};
      }
      const auto* update = std::get_if<proto::Update>(&incoming);
      if (creates ? status != nullptr : update != nullptr && !update->acks.empty()) return std::nullopt;
    }
  }
  return session::Problem{session::Failure::timed_out};
}

}  // namespace

void launch_board(BoardLaunch launch) {
  const proto::Settings settings = settings_from_file(launch);
  launch.connection.join.name = "isosweep-cli";

  desktop::BeastTransport transport(launch.ca_file);
  session::Connection launcher(transport, launch.connection, session::Clock::now());
  launcher.send({proto::NewGame{settings}, launch_request});
  std::optional<session::Problem> problem = await_launch(transport, launcher, false);
  if (problem && problem->code == proto::ErrorCode::no_such_room) {
    launch.connection.join.create = proto::Create{settings};
    session::Connection creation(transport, launch.connection, session::Clock::now());
    problem = await_launch(transport, creation, true);
  }
  if (problem) throw std::runtime_error(session::describe(*problem, launch.connection.address));
  fmt::print("The {}x{} board with {} mines is ready at {}\n", settings.rules.size.width, settings.rules.size.height,
             settings.rules.mines, launch.connection.address.room_url());
}

}  // namespace isosweep::cli
