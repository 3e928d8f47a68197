#include "client/cli/bot_play.hpp"

#include <fmt/core.h>

#include "common/formats/board_file.hpp"

namespace isosweep::cli {
namespace {

constexpr proto::RequestId launch_request = 1;

proto::Settings settings_from_file(const BoardLaunch& launch) {
  const formats::BoardFile board = formats::load_board(launch.file);
  const BoardSize size = board.layout.size();
  if (std::max(size.width, size.height) > proto::max_layout_side) {
    throw std::runtime_error(fmt::format("{0} is {1}x{2}, but a room plays given boards of up to {3}x{3}.", launch.file,
                                         size.width, size.height, proto::max_layout_side));
  }
  return {.size = size,
          .mines = board.layout.mines(),
          .lives = launch.lives,
          .layout = board.layout.rows(),
          .start = board.start};
}

// Waits for the acknowledgement of the launch or, if the join creates the room, for the welcome.
std::optional<net::Problem> await_launch(net::Connection& connection, bool creates) {
  while (connection.wait(std::chrono::seconds(30))) {
    for (const net::Incoming& incoming : connection.poll()) {
      const auto* status = std::get_if<net::Status>(&incoming);
      if (status != nullptr && status->problem) return status->problem;
      if (const auto* error = std::get_if<proto::Error>(&incoming)) {
        return net::Problem{net::Failure::rejected, error->message, error->code};
      }
      const auto* update = std::get_if<proto::Update>(&incoming);
      if (creates ? status != nullptr : update != nullptr && !update->acks.empty()) return std::nullopt;
    }
  }
  return net::Problem{net::Failure::timed_out};
}

}  // namespace

void launch_board(BoardLaunch launch) {
  const proto::Settings settings = settings_from_file(launch);
  launch.connection.join.name = "isosweep-cli";

  net::Connection visit(launch.connection);
  visit.send({proto::NewGame{settings}, launch_request});
  std::optional<net::Problem> problem = await_launch(visit, false);
  if (problem && problem->code == proto::ErrorCode::no_such_room) {
    launch.connection.join.create = proto::Create{settings};
    net::Connection creation(launch.connection);
    problem = await_launch(creation, true);
  }
  if (problem) throw std::runtime_error(net::describe(*problem, launch.connection.address));
  fmt::print("The {}x{} board with {} mines is ready at {}\n", settings.size.width, settings.size.height,
             settings.mines, launch.connection.address.room_url());
}

}  // namespace isosweep::cli
