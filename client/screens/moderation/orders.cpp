#include "client/screens/moderation/orders.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/game/phrases.hpp"

namespace isosweep::screens {

void give_order(Context& context, session::Session& session, proto::RequestBody order) {
  session.ask(std::move(order), [&context, &session](const proto::Error* error) {
    if (error) return context.window.notify(error_text(context.texts, *error));
    if (session.is_host()) session.ask(proto::ListBans{}, [](const proto::Error* /*error*/) {});
  });
}

void append_order(Context& context, session::Session& session, ui::Element& parent, const std::string& action,
                  const std::string& name, const proto::RequestBody& order) {
  const std::string verb = context.tr("game.players." + action);
  const Message question{verb, context.tr("game.players." + action + ".question", {{"name", name}})};
  append_button(parent, {.classes = {"small", action}, .text = verb}, [&context, &session, question, order] {
    open_confirmation(context, question, question.title,
                      [&context, &session, order] { give_order(context, session, order); });
  });
}

void watch_visitors(Context& context, session::Session& session, ui::Element& owner) {
  // The server sends no word when another host lifts a ban, so this asks.
  static constexpr std::chrono::seconds interval{2};
  context.window.keep_calling(owner, [&context, &session, due = Clock::time_point()]() mutable {
    if (context.window.now() < due || !session.is_host() || !session.connected()) return true;
    due = context.window.now() + interval;
    session.ask(proto::ListBans{}, [](const proto::Error* /*error*/) {});
    return true;
  });
}

}  // namespace isosweep::screens
