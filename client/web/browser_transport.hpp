#pragma once

#include "client/session/transport.hpp"

namespace isosweep::web {

class BrowserTransport final : public session::Transport {
 public:
  std::unique_ptr<session::WebSocket> open(const session::Address& address, session::Clock::duration timeout) override;
  std::unique_ptr<session::HttpGet> get(const session::Address& address, const session::HttpQuery& query,
                                        session::Clock::duration timeout) override;
};

}  // namespace isosweep::web
