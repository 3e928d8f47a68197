#include "client/screens/people/profiles.hpp"

#include "client/screens/menu/menu_screen.hpp"

namespace isosweep::screens {

using session::Destination;
using session::ServerKind;

std::string Profiles::key_of(const Destination& server) const {
  if (server.kind == ServerKind::local) return {};
  if (server.kind == ServerKind::remote || context_.platform.origin)
    return context_.platform.origin.value_or(server.address).server_url();
  return server.kind == ServerKind::solo ? "solo:" : "hosted:";
}

std::vector<Destination> Profiles::servers() const {
  constexpr std::size_t most = 8;
  if (context_.platform.origin) return {{*context_.platform.origin}};
  std::vector<Destination> found;
  for (const settings::SavedPerson& saved : context_.preferences.get().people) {
    if (!saved.server.starts_with("ws") || saved.person == 0 || found.size() == most) continue;
    const auto parsed = session::parse_address(saved.server);
    const auto* address = std::get_if<session::Address>(&parsed);
    if (address != nullptr) found.push_back({session::as_server_under_path(saved.server).value_or(*address)});
  }
  return found;
}

settings::SavedPerson Profiles::saved(const Destination& server) const {
  const settings::SavedPerson* found = context_.preferences.get().person_on(key_of(server));
  return found != nullptr ? *found : settings::SavedPerson{key_of(server)};
}

void Profiles::change(const Destination& server, const std::function<void(settings::SavedPerson&)>& change) {
  settings::SavedPerson changed = saved(server);
  change(changed);
  context_.preferences.change([&](settings::Preferences& preferences) { preferences.remember_person(changed); });
}

std::string Profiles::secret(const Destination& server) const {
  return context_.platform.origin ? page_secret_ : saved(server).profile;
}

void Profiles::keep_secret(const Destination& server, const std::string& profile) {
  if (profile.empty() || profile == secret(server)) return;
  if (!context_.platform.origin) return change(server, [&](settings::SavedPerson& saved) { saved.profile = profile; });
  constexpr int tries = 20;
  send_to_cookie(page_secret_ = profile, tries);
}

void Profiles::renew_cookie() { send_to_cookie({}, 0); }

// Asked without a secret, the server says whether the browser has kept one.
void Profiles::send_to_cookie(const std::string& profile, int tries_left) {
  constexpr std::chrono::seconds patience{10};
  const std::shared_ptr request = context_.platform.transport->get(context_.platform.origin.value(),
                                                                   {.path = "/profile", .profile = profile}, patience);
  keep_calling(
      [this, request, profile, tries_left, wanted = page_secret_, retry_at = context_.window.now() + patience] {
        const auto result = request->poll();
        const auto* answer = result ? std::get_if<std::string>(&*result) : nullptr;
        if (answer == nullptr && (!result || context_.window.now() < retry_at)) return true;
        if (wanted != page_secret_) return false;
        if (answer == nullptr && tries_left > 0) send_to_cookie(wanted, tries_left - 1);
        if (answer != nullptr && !profile.empty()) send_to_cookie({}, 0);
        if (answer != nullptr && profile.empty() && answer->starts_with("kept")) page_secret_.clear();
        return false;
      });
}

session::ProfileConnection& Profiles::connect(const Destination& server, proto::Join join, const OnAnswer& on_joined) {
  join.name = player_name(context_);
  join.server_password =
      server.server_password.empty() ? context_.server_passwords[server.address.server_url()] : server.server_password;
  join.profile = secret(server);
  join.device = context_.platform.device_label;
  const auto note = [this, server, on_joined, peek = join.peek](const session::ProfileConnection::Answer& answer) {
    const auto* reply = std::get_if<proto::Reply>(&answer);
    if (reply != nullptr) keep_secret(server, reply->profile);
    // Results are numbered for each person.
    if (reply != nullptr && !peek && reply->person != saved(server).person) {
      change(server, [reply](settings::SavedPerson& saved) { saved = {saved.server, saved.profile, reply->person}; });
    }
    if (on_joined) on_joined(answer);
  };
  return connections_.emplace_back(*context_.platform.transport, server.address, join, note, context_.window.now());
}

// A step or an answer may add to either list.
void Profiles::update() {
  for (auto connection = connections_.begin(); connection != connections_.end();)
    connection = connection->poll(context_.window.now()) ? std::next(connection) : connections_.erase(connection);
  for (auto step = steps_.begin(); step != steps_.end();) step = (*step)() ? std::next(step) : steps_.erase(step);
}

}  // namespace isosweep::screens
