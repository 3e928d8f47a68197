#pragma once

#include <list>
#include <map>

#include "client/session/destination.hpp"
#include "client/session/profile_connection.hpp"
#include "client/settings/preferences.hpp"

namespace isosweep::screens {

struct Context;

// Who the player is on each server, and the talk with servers about that. It goes on whichever screen shows.
class Profiles {
 public:
  using OnAnswer = session::ProfileConnection::OnAnswer;

  // What this run of the program has learnt of one server.
  struct ServerState {
    std::optional<std::vector<proto::MyRoom>> rooms{};
    bool syncing = false;
    std::function<void()> next_sync{};  // that was asked for meanwhile
    bool tokens_claimed = false;
  };

  explicit Profiles(Context& context) : context_(context) {}

  // What a server's secret is kept under, so that it goes to no other. Empty for a room that runs in the client.
  [[nodiscard]] std::string key_of(const session::Destination& server) const;
  // Those on the network where the player is someone, latest first. A page has only its own.
  [[nodiscard]] std::vector<session::Destination> servers() const;
  [[nodiscard]] settings::SavedPerson saved(const session::Destination& server) const;
  void change(const session::Destination& server, const std::function<void(settings::SavedPerson&)>& change);
  [[nodiscard]] ServerState& state(const session::Destination& server) { return states_[key_of(server)]; }

  // Empty where a page's cookie stands in for it.
  [[nodiscard]] std::string secret(const session::Destination& server) const;
  // Keeps a secret that the server has given.
  void keep_secret(const session::Destination& server, const std::string& profile);
  void renew_cookie();

  // The join gets the player's name, secret and password. The connection lasts until all that it asks is answered.
  session::ProfileConnection& connect(const session::Destination& server, proto::Join join, const OnAnswer& on_joined);
  // Calls `step` on each pass of the main loop for as long as it returns true.
  void keep_calling(std::function<bool()> step) { steps_.push_back(std::move(step)); }
  void update();

  // Rises whenever games from elsewhere enter the history.
  int history_revision = 0;

 private:
  void send_to_cookie(const std::string& profile, int tries_left);

  Context& context_;
  std::string page_secret_;  // until the cookie is known to have it
  std::map<std::string, ServerState> states_;
  std::list<session::ProfileConnection> connections_;
  std::list<std::function<bool()>> steps_;
};

}  // namespace isosweep::screens
