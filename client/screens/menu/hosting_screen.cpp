#include "client/screens/menu/hosting_screen.hpp"

#include <system_error>

#include "client/screens/menu/join_flow.hpp"
#include "client/screens/menu/lobby_screen.hpp"
#include "client/screens/menu/local_server.hpp"
#include "client/screens/menu/menu_screen.hpp"

namespace isosweep::screens {
namespace {

class HostingScreen : public MenuScreen {
 public:
  HostingScreen(Context& context, ServerKind kind)
      : MenuScreen(context), kind_(kind), flow_(context, [this](const std::string& problem) { give_up(problem); }) {
    const Card card = append_card(context.tr("local.starting"), false, [this] { give_up({}); });
    card.body.append("p", {.classes = {"muted"}, .text = context.tr("local.saved")});
    card.card.get("#back").focus();
  }

  [[nodiscard]] std::string_view name() const override { return "starting"; }

  void update(Clock::time_point /*now*/) override {
    if (listening_) {
      flow_.update();
    } else if (context_.services().server_program.empty()) {
      give_up(context_.tr("local.missing"));
    } else {
      try {
        await_server();
      } catch (const std::system_error& error) {
        give_up(context_.tr("local.stopped", {{"detail", error.what()}}));
      }
    }
  }

 private:
  void await_server() {
    if (!server_) {
      server_ =
          std::make_shared<LocalServer>(kind_, context_.services().server_program, context_.services().data_folder);
      context_.hold(server_);
    }
    const auto destination = server_->poll();
    listening_ = destination.has_value();
    if (listening_ && kind_ == ServerKind::solo) {
      flow_.start(*destination);
    } else if (listening_) {
      context_.show([server = *destination](Context& context) { return make_lobby_screen(context, server); });
    } else if (server_->failed()) {
      const std::string detail = server_->last_words();
      give_up(context_.tr(detail.empty() ? "local.silent" : "local.stopped",
                          {{"detail", detail}, {"file", server_->log_file().string()}}));
    }
  }

  void give_up(const std::string& problem) { context_.leave_with({context_.tr("local.failed"), problem}); }

  ServerKind kind_;
  JoinFlow flow_;
  std::shared_ptr<LocalServer> server_;
  bool listening_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_host_screen(Context& context) {
  return std::make_unique<HostingScreen>(context, ServerKind::hosted);
}

std::unique_ptr<Screen> make_solo_screen(Context& context) {
  return std::make_unique<HostingScreen>(context, ServerKind::solo);
}

}  // namespace isosweep::screens
