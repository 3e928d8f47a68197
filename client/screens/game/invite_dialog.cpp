#include "client/screens/dialogs.hpp"
#include "client/screens/game/game_dialogs.hpp"
#include "client/screens/people/qr_code.hpp"

namespace isosweep::screens {

void open_invite(Context& context, const session::Session& session) {
  const std::string link = session.room().invitation();
  const Dialog dialog = open_dialog(context.window.overlay(), "invite-dialog", context.tr("game.menu.invite"));
  auto& ways = dialog.body.append("div", {.classes = {"link-ways"}});
  append_qr_code(context, ways, link);
  auto& words = ways.append("div", {.classes = {"words"}});
  append_field(words, context.tr("invite.link"), {.id = "invite-link", .value = link});
  if (session.replica().room().options.invited_only) words.append("small", {.text = context.tr("invitations.needed")});
  if (session.room().destination.kind == session::ServerKind::hosted)
    words.append("small", {.text = explain_reach(context.texts, session.room().public_address())});

  append_close_button(dialog, {.id = "close-invite", .text = context.tr("game.close")}).focus();
  if (context.platform.share) {
    append_close_button(dialog, {.id = "share-link", .classes = {"primary"}, .text = context.tr("invite.share")},
                        [&context, link] { context.platform.share(link); });
  } else {
    append_close_button(dialog, {.id = "copy-link", .classes = {"primary"}, .text = context.tr("game.menu.copy")},
                        [&context, &session] { copy_invitation(context, session); });
  }
}

}  // namespace isosweep::screens
