#include "server/rooms/authority.hpp"

#include <spdlog/spdlog.h>

namespace isosweep::server {

void Authority::log(std::string_view deed, std::string_view room) const {
  spdlog::info("{} {} in room {}", label, deed, room);
}

}  // namespace isosweep::server
