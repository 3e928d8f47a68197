#include "client/screens/people/server_question.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/people/record_sync.hpp"

namespace isosweep::screens {

void ask_server(Context& context, ui::Element& owner, const ServerQuestion& question) {
  const auto on_answer = [&context, weak = owner.weak(), question](const session::ProfileConnection::Answer& answer) {
    // Whoever this device now is gets its tokens.
    if (question.join.enrol || (!question.join.link_code.empty() && !question.join.peek))
      sync_record(context, question.server);
    const auto element = weak.lock();
    if (!element || !element->shown()) return;
    if (const auto* reply = std::get_if<proto::Reply>(&answer)) return question.on_reply(*reply);
    const auto& problem = std::get<session::Problem>(answer);
    const session::Address& address = question.server.address;
    const bool locked = problem.code == proto::ErrorCode::wrong_server_password;
    const Message words{context.tr("join.server_password.title"),
                        context.tr("join.server_password", {{"server", address.authority()}})};
    const std::string why = locked ? words.text : explain(context.texts, problem, address);
    question.on_failure ? question.on_failure(why) : context.window.notify(why);
    if (!locked) return;
    context.server_passwords.erase(address.server_url());
    open_password_prompt(context, "server-password", words, [&context, weak, question](const std::string& password) {
      ServerQuestion again = question;
      again.server.server_password = context.server_passwords[again.server.address.server_url()] = password;
      if (const auto still_there = weak.lock()) ask_server(context, *still_there, again);
    });
  };
  session::ProfileConnection& connection =
      context.profiles.connect(question.server, question.join, question.request ? Profiles::OnAnswer() : on_answer);
  if (question.request) connection.ask(*question.request, on_answer);
}

session::Address public_server(const session::Destination& server) {
  const auto announced = session::parse_address(server.public_url);
  const auto* address = std::get_if<session::Address>(&announced);
  const session::Address& chosen =
      address != nullptr ? session::as_server_under_path(server.public_url).value_or(*address) : server.address;
  return {.secure = chosen.secure, .host = chosen.host, .port = chosen.port, .prefix = chosen.prefix};
}

}  // namespace isosweep::screens
