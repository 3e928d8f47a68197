
#include "client/screens/dialogs.hpp"
#include "client/screens/following.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/game/phrases.hpp"
#include "client/screens/moderation/orders.hpp"
#include "proto/codec.hpp"

namespace isosweep::screens {
namespace {

bool may_set_password(const session::Session& session) {
  return session.is_owner() && session.replica().room().name != "main";
}

// Tells the player of a refusal. Otherwise it calls `then`, unless the element has gone meanwhile.
void ask_while_open(Context& context, session::Session& session, proto::RequestBody request, ui::Element& element,
                    std::function<void()> then) {
  session.ask(std::move(request), [&context, weak = element.weak(), then = std::move(then)](const proto::Error* error) {
    if (error) return context.window.notify(error_text(context.texts, *error));
    if (!weak.expired()) then();
  });
}

void show_bans(Context& context, session::Session& session, ui::Element& list) {
  list.clear();
  if (session.bans().empty()) list.append("p", {.classes = {"muted"}, .text = context.tr("manage.bans.none")});
  for (const proto::BannedPlayer& ban : session.bans()) {
    auto& row = append_entry(list, "ban-" + std::to_string(ban.player), name_or_someone(context.texts, ban.name),
                             context.tr("coverage." + std::string(proto::name_of(ban.scope))));
    if (!ban.lasting) row.get(".about").append("small", {.text = context.tr("manage.bans.passing")});
    append_button(row, {.classes = {"small", "unban"}, .text = context.tr("manage.unban")},
                  [&context, &session, player = ban.player] { give_order(context, session, proto::Unban{player}); });
  }
}

void append_password_form(Context& context, session::Session& session, ui::Element& body) {
  auto& form = body.append("div", {.classes = {"option"}});
  auto& row = form.append("div", {.classes = {"with-button"}});
  // A code point takes up to four bytes.
  auto& field = append_field(row, context.tr("manage.password"),
                             {.id = "new-password", .max_length = proto::max_secret_bytes / 4, .masked = true});
  row.append("button", {.id = "set-password", .text = context.tr("manage.password.set"), .submits = true});
  form.append("small", {.text = context.tr("manage.password.about")});
  auto& sign_out = form.append("toggle", {.id = "sign-out-all", .text = context.tr("manage.password.sign_out")});
  auto& remove = form.append("button", {.id = "remove-password",
                                        .classes = {"small"},
                                        .text = context.tr("manage.password.remove"),
                                        .hidden = !session.replica().room().locked});
  const auto set = [&context, &session, &field, &remove, &sign_out](const std::string& password) {
    ask_while_open(
        context, session, proto::SetPassword{password, sign_out.checked() && !password.empty()}, field,
        [&context, &field, &remove, password] {
          field.set_value({});
          remove.set_hidden(password.empty());
          context.window.notify(context.tr(password.empty() ? "manage.password.removed" : "manage.password.changed"));
        });
  };
  remove.on(ui::Event::click, [set] { set({}); });
  form.on(ui::Event::submit, [set, &field] { field.value().empty() ? field.focus() : set(field.value()); });
}

}  // namespace

bool can_manage_room(const session::Session& session) {
  return !session.room().solo() && (session.is_host() || session.is_owner());
}

void open_room_management(Context& context, session::Session& session) {
  const Dialog dialog = open_dialog(context.window.overlay(), "manage-room", context.tr("manage.title"));
  if (!session.is_owner()) dialog.body.append("p", {.classes = {"muted"}, .text = context.tr("manage.stand_in")});
  if (may_set_password(session)) append_password_form(context, session, dialog.body);
  if (session.is_host()) {
    auto& block = append_group(dialog.body, "option", context.tr("manage.bans"));
    auto& list = block.append("div", {.id = "bans"});
    watch_visitors(context, session, dialog.scrim);
    follow_state(
        context, list, [&session] { return session.bans(); },
        [&context, &session, &list](const auto& /*bans*/) { show_bans(context, session, list); });
  }
  if (session.is_owner()) {
    append_button(dialog.actions,
                  {.id = "delete-room", .classes = {"danger"}, .icon = "trash", .text = context.tr("manage.delete")},
                  [&context, &session] {
                    open_confirmation(context,
                                      {context.tr("manage.delete.title", {{"room", session.replica().room().name}}),
                                       context.tr("manage.delete.about")},
                                      context.tr("manage.delete"), [&session] { session.ask(proto::DeleteRoom{}); });
                  });
  }
  append_close_button(dialog, {.id = "close-manage-room", .text = context.tr("game.close")}).focus();
  reopen_on_change(
      context, dialog.scrim, [&session] { return std::pair(session.is_host(), session.is_owner()); },
      [&context, &session] {
        if (can_manage_room(session)) open_room_management(context, session);
      });
}

}  // namespace isosweep::screens
