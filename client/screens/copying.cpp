
#include <algorithm>

#include "client/screens/dialogs.hpp"

namespace isosweep::screens {
namespace {

void offer_to_copy_by_hand(Context& context, std::string text) {
  if (ui::Element* earlier = context.window.overlay().query("#copy-failed")) earlier->remove();
  const Dialog dialog = open_dialog(context.window.overlay(), "copy-failed", context.tr("copy.failed"));
  dialog.body.append("p", {.text = context.tr("copy.failed.about")});
  std::replace(text.begin(), text.end(), '\n', ' ');
  auto& field = dialog.body.append("input", {.id = "text-to-copy", .value = std::move(text)});
  append_close_button(dialog, {.id = "close-copy", .text = context.tr("common.ok")});
  context.window.document().focus_by_keyboard(&field);
}

}  // namespace

void copy_text(Context& context, const std::string& text, std::string notice) {
  const auto report = [&context, text, notice = std::move(notice)](bool copied) {
    copied ? context.window.notify(notice) : offer_to_copy_by_hand(context, text);
  };
  if (context.platform.copy) return context.platform.copy(text, report);
  context.platform.clipboard.write(text);
  report(context.platform.clipboard.read() == text);
}

}  // namespace isosweep::screens
