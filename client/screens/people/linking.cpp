#include "client/screens/people/linking.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/menu/visited_rooms.hpp"
#include "client/screens/people/qr_code.hpp"
#include "client/screens/people/server_question.hpp"
#include "common/text/trim.hpp"
#include "proto/text.hpp"

namespace isosweep::screens {
namespace {

// A line that says what is awaited, and then what went wrong.
std::function<void(const std::string&)> append_waiting(Context& context, ui::Element& body,
                                                       const session::Destination& server) {
  auto& waiting = body.append(
      "p", {.classes = {"muted"}, .text = context.tr("join.contacting", {{"server", server.address.authority()}})});
  return [&waiting, &problem = append_problem(body)](const std::string& why) {
    waiting.set_hidden(true);
    show_problem(problem, why);
  };
}

void show_link_code(Context& context, ui::Element& body, const session::Destination& server, bool web,
                    const std::string& code) {
  session::Address address = public_server(server);
  address.link_code = code;
  const std::string link = address.link(web);
  body.clear();
  auto& ways = body.append("div", {.classes = {"link-ways"}});
  append_qr_code(context, ways, link);
  auto& words = ways.append("div", {.classes = {"words"}});
  words.append("p", {.text = context.tr("link.how", {{"server", address.authority()}})});
  words.append("p", {.id = "link-code", .text = code});
  append_button(words, {.id = "copy-link", .classes = {"small"}, .icon = "copy", .text = context.tr("link.copy")},
                [&context, link] { copy_text(context, link, context.tr("link.copied")); });
  body.append("small", {.text = context.tr("link.warning")});
  context.window.keep_calling(body, [&context, &body, ends = context.window.now() + proto::link_code_lifetime] {
    if (context.window.now() < ends) return true;
    body.clear();
    body.append("p", {.classes = {"muted"}, .text = context.tr("link.expired")});
    return false;
  });
}

void become(Context& context, const session::Destination& server, const proto::Reply& reply) {
  if (!proto::name_problem(reply.name))
    context.preferences.change([&](settings::Preferences& preferences) { preferences.name = reply.name; });
  context.window.notify(context.tr("link.done", {{"name", name_or_someone(context.texts, reply.name)}}));
  if (server.kind == session::ServerKind::remote) context.navigator.show(make_visited_rooms_screen, nullptr);
}

}  // namespace

void open_link_code(Context& context, const session::Destination& server, bool web) {
  const Dialog dialog = open_dialog(context.window.overlay(), "link-device", context.tr("link.title"));
  ask_server(context, dialog.body,
             {server,
              {.enrol = true},
              proto::Link{},
              [&context, &body = dialog.body, server, web](const proto::Reply& reply) {
                show_link_code(context, body, server, web, reply.link_code);
              },
              append_waiting(context, dialog.body, server)});
  append_close_button(dialog, {.id = "close-link", .classes = {"primary"}, .text = context.tr("common.done")}).focus();
}

void open_code_entry(Context& context, const session::Destination& server) {
  const Dialog dialog = open_dialog(context.window.overlay(), "code-entry", context.tr("link.enter"));
  dialog.body.append("p", {.text = context.tr("link.enter.about")});
  auto& field = append_field(dialog.body, context.tr("link.code"),
                             {.id = "code", .placeholder = "XXXXX-XXXXX", .max_length = 24});
  append_close_button(dialog, {.id = "cancel", .text = context.tr("common.cancel")});
  dialog.actions.append("button",
                        {.id = "enter", .classes = {"primary"}, .text = context.tr("common.ok"), .submits = true});
  dialog.scrim.on(ui::Event::submit, [&context, &field, server] {
    if (trimmed(field.value()).empty()) return field.focus();
    offer_link(context, server, field.value());
  });
  field.focus();
}

void offer_link(Context& context, const session::Destination& server, const std::string& code) {
  const Dialog dialog = open_dialog(context.window.overlay(), "link-offer", context.tr("link.offer.title"));
  auto& question = dialog.body.append("p", {.id = "link-question", .hidden = true});
  const auto fail = append_waiting(context, dialog.body, server);
  append_close_button(dialog, {.id = "cancel-link", .text = context.tr("common.cancel")}).focus();
  auto& agree = dialog.actions.append(
      "button", {.id = "confirm-link", .classes = {"primary"}, .text = context.tr("link.offer.agree"), .hidden = true});
  agree.on(ui::Event::click, [&context, dialog, &agree, server, code, fail] {
    agree.set_hidden(true);
    const auto linked = [&context, dialog, server](const proto::Reply& reply) {
      dialog.scrim.remove();
      become(context, server, reply);
    };
    ask_server(context, dialog.scrim, {server, {.link_code = code}, {}, linked, fail});
  });
  const auto ask = [&context, &question, &agree, server, fail](const proto::Reply& reply) {
    fail({});
    question.set_text(context.tr("link.offer", {{"name", name_or_someone(context.texts, reply.link_name)},
                                                {"server", server.address.authority()}}));
    question.set_hidden(false);
    agree.set_hidden(false);
  };
  ask_server(context, dialog.scrim, {server, {.link_code = code, .peek = true}, {}, ask, fail});
}

}  // namespace isosweep::screens
