
#include "client/screens/dialogs.hpp"
#include "client/screens/keymap.hpp"

namespace isosweep::screens {
namespace {

// It lives in the dialog's listeners.
class KeyEditor {
 public:
  KeyEditor(Context& context, ui::Element& scrim) : context_(context), scrim_(scrim) {}

  [[nodiscard]] std::string title_of(Action action) const {
    return context_.tr("game.action." + std::string(name_of(action)));
  }

  void listen_for(Action action) {
    listening_ = action;
    show(context_.tr("game.keys.press", {{"action", title_of(action)}}));
  }

  void take(ui::EventInfo& event) {
    if (!listening_) return;
    event.stop();
    const ui::Key place = place_of(event.input);
    if (event.input.repeat || place == ui::Key::unknown) return;
    const Action action = *std::exchange(listening_, std::nullopt);
    if (place == ui::Key::escape) return show();
    const std::string key = ui::label_of(place, context_.window.document().keyboard());
    if (is_reserved(place)) return show(context_.tr("game.keys.reserved", {{"key", key}}));
    ReboundKeys keys = context_.preferences.get().keys;
    const std::optional<Action> other = rebind(keys, context_.window.document().keyboard(), action, place);
    save(std::move(keys));
    if (!other) return;
    show(context_.tr("game.keys.swapped",
                     {{"key", key}, {"action", title_of(*other)}, {"other", keymap_of(context_).label(*other)}}));
  }

  void save(ReboundKeys keys) {
    listening_.reset();
    context_.preferences.change([&](settings::Preferences& preferences) { preferences.keys = std::move(keys); });
    show();
  }

  void show(std::string news = {}) const {
    const Keymap keymap = keymap_of(context_);
    for (const Action action : rebindable_actions()) {
      auto& button = scrim_.get("#key-" + std::string(name_of(action)));
      button.set_text(listening_ == action ? "…" : keymap.label(action));
      button.set_checked(listening_ == action);
    }
    scrim_.get("#keys-news").set_class("muted", news.empty());
    scrim_.get("#keys-news").set_text(news.empty() ? context_.tr("game.keys.how") : std::move(news));
  }

 private:
  Context& context_;
  ui::Element& scrim_;
  std::optional<Action> listening_;
};

}  // namespace

void open_key_bindings(Context& context) {
  const Dialog dialog = open_dialog(context.window.overlay(), "key-bindings", context.tr("game.keys.title"));
  const auto editor = std::make_shared<KeyEditor>(context, dialog.scrim);
  auto& list = dialog.body.append("div", {.classes = {"bindings"}});
  for (const Action action : rebindable_actions()) {
    auto& row = list.append("div", {.classes = {"control"}});
    row.append("span", {.text = editor->title_of(action)});
    append_button(row, {.id = "key-" + std::string(name_of(action)), .classes = {"small"}},
                  [editor, action] { editor->listen_for(action); });
  }
  dialog.scrim.on(ui::Event::key_down, [editor](ui::EventInfo& event) { editor->take(event); });
  dialog.actions.append("p", {.id = "keys-news"});
  append_button(dialog.actions, {.id = "reset-keys", .text = context.tr("game.keys.reset")},
                [editor] { editor->save({}); });
  append_close_button(dialog, {.id = "keys-done", .classes = {"primary"}, .text = context.tr("common.done")});
  editor->show();
}

}  // namespace isosweep::screens
