#include "client/screens/people/devices_dialog.hpp"

#include "client/screens/dialogs.hpp"
#include "client/screens/figures.hpp"
#include "client/screens/people/linking.hpp"
#include "client/screens/people/server_question.hpp"

namespace isosweep::screens {
namespace {

// Cheap to copy into handlers.
struct DeviceList {
  Context& context;
  session::Destination server;
  ui::Element& list;
  ui::Element& forget;

  void load() const {
    ask_server(context, list,
               {server,
                {},
                proto::ListDevices{},
                [*this](const proto::Reply& reply) { show(reply.devices.value_or(std::vector<proto::Device>())); },
                [*this](const std::string& why) {
                  list.clear();
                  show_problem(append_problem(list), why);
                }});
  }

  void show(const std::vector<proto::Device>& devices) const {
    list.clear();
    forget.set_hidden(devices.empty());
    if (devices.empty()) list.append("p", {.classes = {"muted"}, .text = context.tr("devices.none")});
    for (const proto::Device& device : devices) {
      const std::string label = device.label.empty() ? context.tr("devices.unnamed") : device.label;
      const std::string seen =
          local_time_text(context.texts, std::chrono::sys_seconds(std::chrono::seconds(device.seen)));
      auto& row =
          append_entry(list, "device-" + std::to_string(device.id), label,
                       device.is_this ? context.tr("devices.this") : context.tr("devices.seen", {{"time", seen}}));
      if (device.is_this) continue;
      append_button(
          row, {.classes = {"small", "sign-out"}, .text = context.tr("operator.sign_out")},
          [*this, label, id = device.id] {
            open_confirmation(
                context,
                {context.tr("devices.sign_out.title", {{"device", label}}), context.tr("devices.sign_out.about")},
                context.tr("operator.sign_out"), [*this, id] {
                  ask_server(context, list,
                             {server, {}, proto::SignOut{id}, [*this](const proto::Reply& /*done*/) { load(); }});
                });
          });
    }
  }
};

// The secret stays, since it is no use to anyone now, and a ban goes with it.
void ask_to_be_forgotten(Context& context, const session::Destination& server) {
  context.profiles.connect(server, {}, {})
      .ask(proto::Forget{}, [&context, server](const session::ProfileConnection::Answer& answer) {
        if (const auto* problem = std::get_if<session::Problem>(&answer))
          return context.window.notify(explain(context.texts, *problem, server.address));
        context.preferences.change([&](settings::Preferences& preferences) {
          std::erase_if(preferences.tokens, [&](const settings::SavedToken& saved) {
            const auto room = session::destination_of(saved.room);
            return room && context.profiles.key_of(*room) == context.profiles.key_of(server);
          });
        });
        context.profiles.change(server, [](settings::SavedPerson& saved) { saved = {saved.server, saved.profile}; });
        context.profiles.state(server).rooms.emplace();
        context.window.notify(context.tr("reason.forgotten"));
      });
}

}  // namespace

void open_devices(Context& context, const session::Destination& server, bool web) {
  const Dialog dialog = open_dialog(context.window.overlay(), "devices", context.tr("devices.title"));
  dialog.body.append("p", {.classes = {"muted"}, .text = context.tr("devices.about")});
  auto& ways = dialog.body.append("div", {.classes = {"buttons"}});
  append_button(ways, {.id = "link-device-button", .icon = "phone", .text = context.tr("link.title")},
                [&context, dialog, server, web] {
                  dialog.scrim.remove();
                  open_link_code(context, server, web);
                });
  append_button(ways, {.id = "enter-code", .icon = "key", .text = context.tr("link.enter")},
                [&context, dialog, server] {
                  dialog.scrim.remove();
                  open_code_entry(context, server);
                });
  auto& list = dialog.body.append("div", {.id = "device-list"});
  auto& forget = append_button(
      dialog.actions, {.id = "forget-me", .classes = {"danger"}, .text = context.tr("forget.button"), .hidden = true},
      [&context, dialog, server] {
        open_confirmation(context, {context.tr("forget.title"), context.tr("forget.about")},
                          context.tr("forget.button"), [&context, dialog, server] {
                            dialog.scrim.remove();
                            ask_to_be_forgotten(context, server);
                          });
      });
  append_close_button(dialog, {.id = "close-devices", .text = context.tr("game.close")}).focus();
  DeviceList{context, server, list, forget}.load();
}

}  // namespace isosweep::screens
