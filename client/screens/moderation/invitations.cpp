#include "client/screens/moderation/invitations.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/following.hpp"
#include "client/screens/game/phrases.hpp"

namespace isosweep::screens {
namespace {

void make_invitation(Context& context, session::Session& session, ui::Element& shown, int hours) {
  session.ask(proto::Invite{hours}, [&context, &session, weak = shown.weak()](const proto::Error* error) {
    if (error) return context.window.notify(error_text(context.texts, *error));
    const auto block = weak.lock();
    if (!block) return;
    const std::string link = session.room().invitation(session.new_invitation());
    block->clear();
    auto& row = block->append("div", {.classes = {"invitation"}});
    row.append("span", {.id = "invitation-link", .classes = {"grow"}, .text = link});
    append_button(
        row, {.id = "copy-new-invitation", .classes = {"small"}, .icon = "copy", .text = context.tr("game.menu.copy")},
        [&context, link] { copy_text(context, link, context.tr("invitations.copied")); })
        .focus();
    block->append("small", {.text = context.tr("invitations.once")});
  });
}

void show_invitations(Context& context, session::Session& session, ui::Element& list) {
  const auto at = [&context](std::int64_t seconds) {
    return local_time_text(context.texts, std::chrono::sys_seconds(std::chrono::seconds(seconds)));
  };
  list.clear();
  for (const proto::Invitation& invitation : session.invitations()) {
    const std::string ends = invitation.expires == 0
                                 ? context.tr("invitations.for_good")
                                 : context.tr("invitations.until", {{"time", at(invitation.expires)}});
    auto& row = append_entry(list, "invitation-" + std::to_string(invitation.id), at(invitation.made),
                             ends + " · " + context.tr("invitations.uses", {{"count", invitation.uses}}));
    append_button(row, {.classes = {"small", "revoke"}, .text = context.tr("invitations.revoke")},
                  [&session, id = invitation.id] { session.ask(proto::Revoke{id}); });
  }
}

}  // namespace

void open_invitations(Context& context, session::Session& session) {
  const Dialog dialog = open_dialog(context.window.overlay(), "invitations", context.tr("invitations.title"));
  if (!session.replica().room().fixed) {
    auto& option = dialog.body.append("div", {.classes = {"option"}});
    auto& only = option.append("toggle", {.id = "invited-only", .text = context.tr("invitations.only")});
    only.on(ui::Event::change, [&session, &only] { session.ask(proto::Configure{{.invited_only = only.checked()}}); });
    follow_state(
        context, only, [&session] { return session.replica().room().options.invited_only; },
        [&only](bool on) { only.set_checked(on); });
    option.append("small", {.text = context.tr("invitations.only.about")});
  }
  auto& block = append_group(dialog.body, "option", context.tr("invitations.new"));
  auto& lengths = block.append("div", {.classes = {"buttons"}});
  auto& shown = block.append("div", {.classes = {"option"}});
  for (const auto& [name, hours] : {std::pair<std::string, int>("day", 24), {"week", 7 * 24}, {"for_good", 0}}) {
    append_button(
        lengths, {.id = "invite-" + name, .classes = {"small"}, .text = context.tr("invitations." + name)},
        [&context, &session, &shown, lifetime = hours] { make_invitation(context, session, shown, lifetime); });
  }
  auto& list = dialog.body.append("div", {.id = "invitation-list"});
  follow_state(
      context, list, [&session] { return session.invitations(); },
      [&context, &session, &list](const auto& /*all*/) { show_invitations(context, session, list); });
  session.ask(proto::ListInvitations{});
  append_close_button(dialog, {.id = "close-invitations", .text = context.tr("game.close")}).focus();
  reopen_on_change(context, dialog.scrim, [&session] { return session.is_owner(); }, [] {});
}

}  // namespace isosweep::screens
